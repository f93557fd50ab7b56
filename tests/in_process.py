"""The server in this process, on a clock that moves only when a test says so."""

import itertools
from contextlib import ExitStack, contextmanager

from fakes import FakeClock, InlineBotRunner
from starlette.testclient import TestClient

from gamester.server.app import create_app
from gamester.server.network import Network
from gamester.server.services import Services
from gamester.server.settings import Settings
from gamester.server.storage.database import open_database
from gamester.server.storage.store import SqlStore
from gamester.tables.club.invitations import current_invitation

NAMES = ["Anna", "Boris", "Clara", *(f"Guest {number}" for number in range(4, 101))]
_ids = itertools.count()


class InProcessApp:
    def __init__(
        self, folder, stack, network=None, clock=None, database=None, settings=None, bot_runner=None
    ):
        self.clock, self.stack = clock or FakeClock(), stack
        self.bot_runner = bot_runner or InlineBotRunner()
        self.database = database or str(folder / "tables.db")
        self.services = Services(
            settings or Settings(),
            SqlStore(open_database(self.database)),
            network or Network(8000),
            self.clock,
            self.bot_runner,
        )
        self.registry = self.services.registry
        asgi = create_app(self.services)
        client = TestClient(asgi, "http://127.0.0.1:8000", client=("127.0.0.1", 50000))
        self.http = stack.enter_context(client)
        self.http.portal.call(self.services.start)
        stack.callback(self.http.portal.call, self.services.close)

    def wait(self, seconds=0):
        """Let this much time pass, with everything that falls due in it."""
        self.http.portal.call(self.clock.run_until, self.clock.time + seconds, self.registry)

    def clean_up(self):
        self.http.portal.call(self.services.housekeeping.clean_up)

    def table(self, game, people=2, *, pace="instant", start=True, pages=False, **more):
        """The people at a new table, its host first."""
        body = {"game": game, "name": NAMES[0], "pace": pace, **more}
        made = ok(self.http.post("/api/tables", json=body))
        host = Person(self, made["code"], made["token"])
        everyone = [host, *(host.invite(name) for name in NAMES[1:people])]
        for person in everyone if pages else ():
            person.connect()
        if start:
            ok(host.post("start"))
            self.wait()
        return everyone


@contextmanager
def app_in(folder, network=None, **more):
    with ExitStack() as stack:
        yield InProcessApp(folder, stack, network, **more)


class Person:
    def __init__(self, app, code, token=None):
        self.app, self.code, self.token = app, code, token
        self.headers = {"authorization": f"Bearer {token}"} if token else {}
        self.socket = None
        self.heard = []

    def request(self, method, path, area="api", headers=(), **more):
        url = f"/{area}/tables/{self.code}/{path}".rstrip("/")
        return self.app.http.request(method, url, headers=self.headers | dict(headers), **more)

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def ui(self, path, **body):
        return self.request("POST", path, "ui", json=body)

    def state(self, **query):
        return ok(self.request("GET", "", params=query))

    def move(self, move, version=None, id=None):
        version = self.state()["version"] if version is None else version
        return self.post("moves", id=id or f"m{next(_ids)}", version=version, move=move)

    def invite(self, name):
        joined = ok(self.post("join", name=name, invitation=self.invitation))
        return Person(self.app, self.code, joined["token"])

    @property
    def invitation(self):
        """What this table's members are shown now, if it is kept."""
        live = self.app.http.portal.call(self.app.registry.find, self.code)
        return current_invitation(live.table, self.app.clock.time)

    def onlooker(self):
        return Person(self.app, self.code)

    def connect(self, area="ui", **hello):
        self._open = self.app.stack.enter_context(ExitStack())
        url = f"ws://127.0.0.1:8000/{area}/tables/{self.code}/live"
        self.socket = self._open.enter_context(self.app.http.websocket_connect(url))
        self.socket.send_json({"token": self.token, **hello})
        self.heard.append(self.socket.receive_json())
        return self

    def disconnect(self):
        self._open.close()
        self.app.wait()

    def news(self):
        """The messages that this page has been sent since it last looked."""
        self.app.wait()
        self.socket.send_json({"ping": 1})
        news = list(iter(self.socket.receive_json, {"pong": 1}))
        self.heard += news
        return news

    @property
    def page(self):
        self.news()
        return self.heard[-1]

    @property
    def room(self):
        return self.page["room"]


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    error = response.json()["error"]
    assert error["message"]
    return response.status_code, error["code"]


def play_out(people, rng):
    """Random moves, through the public interface, to the match's end."""
    people[0].app.wait()
    while (state := people[0].state())["status"] == "playing":
        for person in people:
            state = person.state()
            while legal := state["legal"]:
                move = rng.choice([rng.choice(legal), legal[-1]])
                ok(person.move(move, state["version"]))
                person.app.wait()  # for the bots, whose bids could make the next move stale
                state = person.state()
    return state
