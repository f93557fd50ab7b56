"""A person at the static site, whose pages are in a frame."""

import json
import time
from contextlib import suppress

from browser.table_client import MOVE
from playwright.sync_api import TimeoutError as PlaywrightTimeout

STARTING_MS = 180_000  # for Python to load, on a busy machine
MATCH_SECONDS = 600

_READ_LOGS = """async () => {
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) => !name.endsWith(":claims"));
    const database = await result(indexedDB.open(name));
    const entries = database.transaction("entries").objectStore("entries");
    const found = await Promise.all([entries.getAllKeys(), entries.getAll()].map(result));
    database.close();
    return found;
}"""
# The last move on offer, or else the button that goes on, or else the cloth, which skips ahead.
_PLAY_ON = """(body, move) => {
    const moves = [...body.querySelectorAll(move)];
    const next = body.querySelector(".next button:not([aria-disabled=true])");
    (moves.at(-1) ?? next ?? body.querySelector(".board"))?.click();
}"""
# For tests in which Python is not the point: a worker that says it has loaded, and answers nothing.
NO_PYTHON = """window.Worker = class {
    constructor(url, options) { options.type; }
    terminate() {}
    postMessage({ kind }) {
        const data = { kind: { start: "ready", "fetch-rest": "fetched-rest" }[kind] };
        if (data.kind) setTimeout(() => this.onmessage({ data }));
    }
}"""
_FOLLOW_LINK = """(body, href) => {
    window.isLeaving = true;
    body.appendChild(Object.assign(document.createElement("a"), { href })).click();
}"""
_HAS_LEFT = "!document.querySelector('.site-page.shown').contentWindow.isLeaving"


class Visitor:
    def __init__(self, page, in_frame=True):
        """A server's pages are not `in_frame`."""
        self.page, self.shown = page, page.frame_locator(".site-page.shown") if in_frame else page
        page.set_default_timeout(STARTING_MS)
        self.workers = []
        page.on("worker", lambda worker: self.workers.append(worker.url))

    @property
    def pythons_started(self):
        return sum(url.endswith("/worker.js") for url in self.workers)

    def open(self, url):
        """As by a link on the page that is shown, so that the site's Python goes on running."""
        if self.shown is self.page:
            self.page.goto(url)
        else:
            self.shown.locator("body").evaluate(_FOLLOW_LINK, url)
            self.page.wait_for_function(_HAS_LEFT, polling=100)

    def tap(self, name, role="button"):
        self.shown.get_by_role(role, name=name, exact=True).first.tap()

    def wait_for(self, selector):
        self.shown.locator(selector).first.wait_for()

    def ask_for_table(self, game, deals=None):
        """From the home page: a brisk match against the fewest bots."""
        self.shown.locator(f"button[data-game={game}]").tap()
        self.shown.get_by_text("Rules, length and bots").tap()
        self.shown.get_by_label("Bots to play against").select_option(index=0)
        self.shown.get_by_label("Pace").select_option("brisk")
        if deals:
            self.shown.get_by_text("House rules").tap()
            self.shown.get_by_role("spinbutton", name="Deals", exact=True).fill(str(deals))
        self.tap("Play against bots")

    def open_table(self, game, deals=None):
        self.ask_for_table(game, deals)
        self.wait_for(".table-page")

    def make_a_move(self):
        """Gives False if the deal has ended instead."""
        self.wait_for(f"{MOVE}, .bill, .results")
        if self.shown.locator(".bill, .results").count():
            return False
        # A card may go by itself first, as it would for a person.
        with suppress(PlaywrightTimeout):
            self.shown.locator(MOVE).last.tap(timeout=3000, position={"x": 8, "y": 8})
        return True

    def finish_deal(self):
        while self.make_a_move():
            pass

    def play_until(self, selector):
        """Quickly, and through any number of deals."""
        deadline = time.monotonic() + MATCH_SECONDS
        while not self.shown.locator(selector).count():
            assert time.monotonic() < deadline, f"Timed out playing until {selector}"
            self.shown.locator("body").evaluate(_PLAY_ON, MOVE)
            self.page.wait_for_timeout(100)

    def wait_for_offline(self, state):
        self.page.wait_for_selector(f"html[data-offline={state}]", state="attached")

    def go_home(self):
        self.shown.locator("a.brand, a.home-link").tap()
        self.wait_for(".home")

    def export_backup(self):
        """From the home page, and back to it. Gives the file's text."""
        self.shown.locator("footer").get_by_role("link", name="backup").tap()
        with self.page.expect_download() as download:
            self.tap("Export a backup")
        self.go_home()
        return download.value.path().read_text("utf-8")

    def import_backup(self, text):
        """On the backup page. Gives what the page says."""
        self.wait_for("[aria-busy=false]")
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
        self.shown.locator("input[type=file]").set_input_files(file)
        self.wait_for(".outcome p")
        return self.shown.locator(".outcome").inner_text()

    def stored_log(self, code=None):
        """The entries of a table, by default the one shown, each as [kind, at, data]."""
        keys, texts = self.page.evaluate(_READ_LOGS)
        code = code or self.page.url.rpartition("/t/")[2]
        own = {key[1]: text for key, text in zip(keys, texts, strict=True) if key[0] == code}
        assert list(own) == list(range(1, len(own) + 1))
        return [*map(json.loads, own.values())]
