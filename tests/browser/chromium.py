"""The system's Chromium, kept off the network."""

from contextlib import contextmanager

from browser.aiming import TAKE_AIM
from playwright.sync_api import sync_playwright
from system_tools import require

PARTY_HOST = "party.test"  # a name for loopback that browsers do not count as secure
PHONE, SMALL_PHONE, TV = (360, 740), (320, 640), (1920, 1080)
MOTION = {"reduced_motion": "no-preference"}
_FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync", "--mute-audio"),
    *("--disable-background-networking", "--disable-component-update", "--no-proxy-server"),
    f"--host-resolver-rules=MAP {PARTY_HOST} 127.0.0.1",
)
# For a test's script. The static folder's name changes with its files.
_IMPORT_STATIC = """window.importStatic = (name) =>
    import(new URL(name, document.querySelector("link[rel=icon]").href));"""


@contextmanager
def chromium(*flags):
    path = require("Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*_FLAGS, *flags])
        yield browser
        browser.close()


def device(browser, size=PHONE, **more):
    """A page with storage of its own."""
    width, height = size
    context = browser.new_context(viewport={"width": width, "height": height}, **more)
    context.add_init_script(TAKE_AIM + _IMPORT_STATIC)
    return context.new_page()


def resize(page, width, height):
    """Returns after the next paint, before which a board measures itself again."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
