"""The worker's Python, driven by the document's messages, over a stand-in for IndexedDB."""

import asyncio
import json
from collections import defaultdict
from itertools import count

import pytest
from support import ROOT

from gamester.site.browser.backend import Backend
from gamester.site.browser.dispatcher import find_route
from gamester.tables.log.clock import Clock
from gamester.web.dispatch import all_routes


class Database:
    def __init__(self):
        self.logs, self.is_full = defaultdict(list), False

    async def call(self, method, arguments):
        await asyncio.sleep(0)
        code, after, texts = [*json.loads(arguments), 0, 0][:3]
        log = self.logs[code]
        if method == "length":
            return json.dumps({"value": len(log)})
        if method == "read":
            return json.dumps({"value": log[after:] if len(log) >= after else None})
        if self.is_full:
            return "{}"
        if fits := len(log) == after:
            log[:] = log + texts if method == "append" else []
        return json.dumps({"value": fits})


class Tab:
    def __init__(self, database):
        self._ids, self._posted = count(1), defaultdict(asyncio.Queue)
        self._backend = Backend(database.call, self._on_post, runs_long_jobs=False, clock=Clock())

    def _on_post(self, text):
        message = json.loads(text)
        self._posted[message["id"]].put_nowait(message)

    def _send(self, body=None, **message):
        self._backend.receive(json.dumps(message), body)

    async def request(self, address, body=None, token=None):
        number, data = (
            next(self._ids),
            json.dumps(body).encode() if isinstance(body, dict) else body,
        )
        self._send(data, kind="request", id=number, address=address, language="en", token=token)
        return await self._posted[number].get()

    async def json(self, *request):
        return json.loads((await self.request(*request))["text"])

    async def connect(self, code, token):
        self._send(kind="open", id=0, address=f"/ui/tables/{code}/live", language="en")
        self.say(token=token)
        return await self.hear()

    def say(self, **message):
        self._send(kind="send", id=0, text=json.dumps(message))

    async def hear(self):
        return json.loads((await self._posted[0].get())["text"])

    async def play(self, move_id, state):
        """The acknowledgement, and the states that came before it."""
        self.say(id=move_id, version=state["version"], move=state["legal"][0])
        states = []
        while "ack" not in (message := await self.hear()):
            states.append(message)
        return message, states


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, 120))


async def tabs_at_a_turn(database, number):
    """Two people play Manille. Each tab is the one's who is to lead."""
    tabs = [Tab(database) for _ in range(number)]
    made = await tabs[0].json("/ui/tables", {"game": "manille", "name": "A", "pace": "instant"})
    table = f"/ui/tables/{made['code']}"
    tokens = [made["token"], (await tabs[0].json(f"{table}/join", {"name": "B"}))["token"]]
    await tabs[0].json(f"{table}/start", {}, tokens[0])
    watcher = Tab(database)
    state = await watcher.connect(made["code"], None)
    while not state["to_act"]:
        state = await watcher.hear()
    states = [await tab.connect(made["code"], tokens[state["to_act"][0]]) for tab in tabs]
    return tabs, states[0], database.logs[made["code"]]


def moves_in(log):
    return [data["id"] for kind, _, data in map(json.loads, log) if kind == "moved"]


def test_a_move_that_cannot_be_stored_is_not_shown_and_can_be_made_later():
    async def story():
        database = Database()
        [tab], state, log = await tabs_at_a_turn(database, 1)
        database.is_full = True
        ack, states = await tab.play("first", state)
        assert (ack["error"]["code"], moves_in(log)) == ("unavailable", [])
        database.is_full = False
        ack, more = await tab.play("second", state)
        assert {each["version"] for each in states + more} <= {state["version"]}
        assert (ack, moves_in(log)) == ({"ack": "second"}, ["second"])
        assert (await tab.hear())["version"] > state["version"]

    run(story())


def test_of_one_move_in_two_tabs_at_once_only_one_is_stored():
    async def story():
        tabs, state, log = await tabs_at_a_turn(Database(), 2)
        played = await asyncio.gather(*(tab.play(f"{n}", state) for n, tab in enumerate(tabs)))
        [refused] = [ack for ack, _ in played if "error" in ack]
        assert refused["error"]["code"] == "stale"
        assert moves_in(log) == [ack["ack"] for ack, _ in played if ack is not refused]

    run(story())


def test_a_tab_that_has_not_heard_of_a_deletion_does_not_bring_the_table_back():
    async def story():
        database = Database()
        deleting, other = Tab(database), Tab(database)
        made = await deleting.json("/ui/tables", {"game": "manille", "name": "A"})
        table = f"/ui/tables/{made['code']}"
        await other.json(f"{table}/briefing")
        assert await deleting.json(f"{table}/delete", {}, made["token"]) == {}
        assert (await other.json(f"{table}/join", {"name": "B"}))["error"]["code"] == "not_found"
        assert database.logs[made["code"]] == []

    run(story())


def test_numbers_in_a_query_an_upload_and_refusals():
    async def story():
        tab, record = Tab(Database()), (ROOT / "examples" / "speculant.toml").read_bytes()
        assert (await tab.json("/ui/replay/frames?deal=1&side=0", record))["frames"]
        assert (await tab.json("/ui/replay/frames?deal=x", record))["error"][
            "code"
        ] == "bad_request"
        assert (await tab.json("/ui/nothing"))["error"]["code"] == "not_found"
        page = await tab.request("/nothing")
        assert (page["ok"], json.loads(page["text"])["template"]) == (False, "home.html")
        assert (await tab.request("/setup?game=comet"))["text"].lstrip().startswith("<!doctype")
        assert (await tab.connect("QQQQ", None))["error"]["code"] == "not_found"

    run(story())


@pytest.mark.parametrize("route", all_routes(), ids=lambda route: route.path)
def test_no_route_is_hidden_by_an_earlier_one(route):
    assert find_route(route.method, route.path.replace("{", "").replace("}", ""))[0] is route
