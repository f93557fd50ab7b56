"""axe-core's search of a page for what would stop someone with a disability."""

from pathlib import Path

from browser.painting import painted
from system_tools import require

_RUN = """async () => {
    const options = { resultTypes: ["violations"], preload: false };
    const { violations, inapplicable } = await axe.run(options);
    if (inapplicable.some(({ id }) => id === "color-contrast")) throw new Error("No text was seen");
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
}"""


def audit(page, ready):
    page.locator(ready).first.wait_for()
    if not page.evaluate("'axe' in window"):
        page.evaluate(Path(require("axe-core")).read_text("utf-8"))
    with painted(page):
        assert page.evaluate(_RUN) == []
