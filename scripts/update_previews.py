"""Redraw the pictures that messengers show beside a link, from the pages' own emblems.

They have no words but our name, so that one serves both languages.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from browser.chromium import chromium, device  # noqa: E402
from serving import serve  # noqa: E402

from gamester.catalogue import all_games  # noqa: E402
from gamester.web.page_head import DEFAULT_PREVIEW, PREVIEW_SIZE  # noqa: E402

FOLDER = ROOT / "src" / "gamester" / "web" / "static" / "previews"
# All that matters is in the middle, since some messengers crop a picture to a square.
STYLE = """
body { display: grid; place-content: center; justify-items: center; gap: 26px; font-size: 44px;
  border: 16px solid var(--walnut); box-shadow: inset 0 0 0 3px var(--brass-dark);
  background: radial-gradient(ellipse at 50% 42%, #25795a, var(--baize) 50%, var(--baize-dark)); }
div { display: flex; gap: 30px; --card: 235px; }
div.several { --card: 135px; }
p { color: var(--brass); font: 76px var(--serif); }
"""
ARRANGE = """games => {
  const row = document.createElement("div"), name = document.createElement("p");
  row.className = games.length > 1 ? "several" : "";
  row.append(...games.map(game => document.querySelector(`.emblem[data-game="${game}"]`)));
  name.textContent = "Gamester";
  document.body.replaceChildren(row, name);
}"""


def main():
    pictures = {game: [game] for game in all_games()}
    pictures[DEFAULT_PREVIEW] = ["speculant", "minoru", "manille"]
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as data, serve(Path(data)) as server, chromium() as browser:
        page = device(browser, PREVIEW_SIZE, bypass_csp=True, reduced_motion="reduce")
        for name, games in pictures.items():
            page.goto(f"{server.url}/rules", wait_until="networkidle")
            page.locator(".emblem svg").first.wait_for()
            page.evaluate(ARRANGE, games)
            page.add_style_tag(content=STYLE)
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            picture.save(FOLDER / f"{name}.jpg", quality=72, optimize=True, progressive=True)


if __name__ == "__main__":
    main()
