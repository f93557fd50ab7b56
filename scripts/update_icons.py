"""Redraw the static site's home-screen icons from the pages' own icon.svg."""

import io
import sys
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from browser.chromium import chromium, device  # noqa: E402

from gamester.web.assets import STATIC  # noqa: E402

FOLDER = ROOT / "src" / "gamester" / "site" / "builder" / "icons"
BAIZE = "#14503a"
# Pixels, background, and the drawing's share. iOS rounds a full square itself, and Android may
# cut a maskable icon to a circle of four fifths.
ICONS = {
    "icon-192": (192, "none", 100),
    "icon-512": (512, "none", 100),
    "maskable-512": (512, BAIZE, 80),
    "apple-touch-icon": (180, BAIZE, 94),
}


def main():
    FOLDER.mkdir(exist_ok=True)
    drawing = (STATIC / "icon.svg").read_text("utf-8")
    with chromium() as browser:
        for name, (size, background, share) in ICONS.items():
            page = device(browser, (size, size))
            body = f"margin: 0; height: 100vh; display: grid; background: {background}"
            style = f"body {{ {body} }} svg {{ margin: auto; width: {share}% }}"
            page.set_content(f"<!doctype html><style>{style}</style>{drawing}")
            picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            picture.save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
