"""The static site stands in for the server in one script, so no other may go round it."""

import re

from gamester.web.assets import STATIC

_DIRECT_USE = re.compile(
    r"(?<![\w.])(?:window\.)?(?:fetch\(|new WebSocket|location\.\w|history\.\w+State\()"
    r"|AbortSignal\.|\"hashchange\"|href: `\$\{page\.prefix|page\.prefix \+"
)


def test_only_one_script_makes_requests_and_reads_the_address():
    users = {
        path.relative_to(STATIC).as_posix()
        for path in STATIC.rglob("*.js")
        if _DIRECT_USE.search(path.read_text("utf-8")) and path.parent != STATIC / "site"
    }
    assert users == {"lib/platform.js"}
