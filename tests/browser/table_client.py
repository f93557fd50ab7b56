"""A table that is set up over HTTP, so that a test can begin where its subject does."""

import json
import time
import uuid

import httpx

NAMES = ("Anna", "Boris", "Clara", "Denis", "Elena", "Fedor", "Galya", "Igor", "Katya", "Lev")
MOVE = "[data-move]:not([aria-disabled=true])"
DOUBLE_TAP_MS = 450  # a page takes a tap any sooner for the second of a double tap
TIMEOUT_MS = 45_000  # for a busy machine; nothing waits this long when it passes
_HTTP = httpx.Client(timeout=60, trust_env=False, headers={"connection": "close"})


class TableClient:
    """Seats are in the order of `names`, and the first is host."""

    def __init__(self, server, game, names=NAMES[:3], bots=(), **options):
        self.server, self.game = server, game
        self._invitation = ""
        body = {"game": game, "name": names[0], "options": options}
        made = self._request("POST", "/ui/tables", body=body)
        self.code, self.tokens = made["code"], [made["token"]]
        for name in names[1:]:
            self.tokens.append(self.post("join", name=name)["token"])
        for bot in bots:
            self.post("bots", bot=bot)

    def _request(self, method, path, token=None, body=None):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        answer = _HTTP.request(method, self.server.url + path, json=body, headers=headers)
        assert answer.is_success, answer.text
        return answer.json()

    def post(self, route, seat=0, **body):
        prefix = "api" if route in ("start", "moves", "close", "next") else "ui"
        path = f"/{prefix}/tables/{self.code}/{route}"
        return self._request("POST", path, self.tokens[seat], body)

    def state(self, seat=0):
        return self._request("GET", f"/api/tables/{self.code}", self.tokens[seat])

    def start(self):
        """Start the match, and be done with the cut."""
        self.post("start")
        self.all_ready()
        return self

    def keep(self, name, page):
        """A kept table is private. The host's `page` shows the invitation for later screens."""
        self.post("keep", name=name)
        letters = self.seat(page, 0).locator(".invitation-letters b").inner_text()
        self._invitation = "#invite=" + "".join(letters.split())
        page.close()

    def all_ready(self):
        state = self.state()
        for seat in range(len(self.tokens)):
            self.post("ready", seat, match=state["match"], deal=state["view"]["deal_number"])

    @property
    def to_act(self):
        return self.state()["to_act"]

    def play(self, seat, move):
        version = self.state(seat)["version"]
        return self.post("moves", seat, id=uuid.uuid4().hex, version=version, move=move)

    def finish_deal(self):
        """Everyone makes the last move on their list: done, stick, pass."""
        while seats := self.to_act:
            self.play(seats[0], self.state(seats[0])["legal"][-1])

    def open_auction(self):
        """For Speculant without the Speculator. Gives the seller and then the bidders."""
        [seller] = self.to_act
        self.play(seller, "turn")
        return seller, *self.play(seller, "offer")["to_act"]

    def seat(self, page, seat):
        """Open the table as a device that has already joined it."""
        known = [{"code": self.code, "token": self.tokens[seat], "game": self.game, "at": 0}]
        stored = json.dumps(json.dumps(known))
        page.add_init_script(f"localStorage['gamester:tables'] ??= {stored}")
        return self._open(page, "t")

    def big_screen(self, page, *, at_the_bill=True):
        return self._open(page, "tv", at_the_bill)

    def _open(self, page, kind, at_the_bill=True):
        """A deal that has ended is not played back, which on a slow clock would take minutes."""
        state = self.state()
        if at_the_bill and state["view"] and not state["to_act"]:
            as_if_ended(page, seconds=10**6)
        page.goto(f"{self.server.url}/{kind}/{self.code}{self._invitation}")
        page.locator(".table-page").wait_for()
        return page


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def until(page, condition, what):
    """Waits for something outside the page, while the page's listeners go on being called."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while not condition():
        assert time.monotonic() < deadline, f"Timed out waiting for {what}"
        page.wait_for_timeout(50)


def join(page, url, name):
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    press(page, "Take a seat")
    page.locator(".table-page:not([data-screen=join], [data-screen=private])").wait_for()
    return page


def pause_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def as_if_ended(page, seconds):
    """From its next load, the page is told that the deal ended this long ago."""
    page.add_init_script(f"""{{
        const parse = (window.plainParse ??= JSON.parse);
        JSON.parse = (text) =>
            parse(text, (key, ms) => (key === "ended_ms" && ms !== null ? {seconds * 1000} : ms));
    }}""")
