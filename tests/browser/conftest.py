import shutil

import pytest
from browser.chromium import PHONE, chromium, device
from browser.painting import UNPAINTED
from browser.table_client import TIMEOUT_MS
from joined_scripts import join_scripts
from playwright.sync_api import expect
from site_hosting import joined_site, serve_files
from support import made_once

from gamester.web.assets import STATIC

expect.set_options(timeout=TIMEOUT_MS)


# Not for the session: Playwright keeps an event loop running, in which other tests cannot.
@pytest.fixture(scope="package")
def browser():
    # Optimising Pyodide's WebAssembly would take longer than a test then runs it.
    with chromium("--js-flags=--liftoff-only") as started:
        yield started


@pytest.fixture(scope="module", autouse=True)
def _joined_scripts(request, tmp_path_factory):
    """For the servers that this file starts."""

    def make(folder):
        join_scripts(shutil.copytree(STATIC, folder))

    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("shipped_scripts"):
            patch.setenv("JOINED_SCRIPTS", str(made_once(tmp_path_factory, "joined", make)))
        yield


def _devices(browser):
    """Opens pages that share nothing. A script error or a breach of the CSP fails the test."""
    pages, errors = [], []

    def on_console(message):
        network = "Failed to load resource" in message.text or "WebSocket" in message.text
        if message.type == "error" and not network:
            errors.append(message.text)

    def open_page(size=PHONE, **more):
        page = device(browser, size, **{"reduced_motion": "reduce", "locale": "en"} | more)
        page.context.add_init_script(UNPAINTED)
        page.set_default_timeout(TIMEOUT_MS)
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", on_console)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def new_device(browser):
    yield from _devices(browser)


@pytest.fixture(scope="module")
def new_lasting_device(browser):
    """For a page that a file's tests share, because it is slow to open."""
    yield from _devices(browser)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The static site's URL."""
    with serve_files(joined_site(tmp_path_factory)) as url:
        yield url
