"""A page's moves on a bad connection: each is played once, and the player is never left stuck."""

import json

import pytest
from browser.table_client import MOVE, NAMES, TableClient, pause_clock, press
from playwright.sync_api import expect

DRAW = "[data-move=draw]"
PAST_A_DOUBLE_TAP_MS = 1000
KINDS = {"ack": "ack", "room": "state", "id": "move"}  # by a key that only that kind has

pytestmark = pytest.mark.server(speed=0.05)


class SocketProxy:
    """Stands between a page and its table. Kinds of message in `blocked` are kept in `held`."""

    def __init__(self, page):
        self.page, self.blocked, self.held, self.moves, self.acks = page, set(), [], [], []
        page.route_web_socket("**/live", self._connect)

    def _connect(self, to_page):
        self._to_page, to_server = to_page, to_page.connect_to_server()
        to_page.on_message(lambda text: self._forward(text, to_server))
        to_server.on_message(lambda text: self._forward(text, to_page))

    def _forward(self, text, socket):
        message = json.loads(text)
        kind = next((KINDS[key] for key in KINDS if key in message), None)
        if kind == "move":
            self.moves.append(message)
        if kind == "ack":
            self.acks.append(message)
        if kind in self.blocked:
            self.held.append((socket, text))
        else:
            socket.send(text)

    def wait_until(self, condition):
        for _ in range(900):
            if condition():
                return
            self.page.wait_for_timeout(50)
        pytest.fail(f"Still waiting, after {self.moves} and {self.acks}")

    def deliver(self, count=None):
        for socket, text in self.held[:count]:
            socket.send(text)
        del self.held[:count]

    def disconnect(self):
        """Lose the socket with all that is held. The next one works."""
        self.blocked, self.held = set(), []
        self._to_page.close()


@pytest.fixture
def seated(server, new_device):
    """A table, and the page and proxy of a player who is to move. The page's clock is paused."""

    def open_page(game="hannikin", players=3):
        table, page = TableClient(server, game, NAMES[:players]).start(), new_device()
        pause_clock(page)
        proxy = SocketProxy(page)
        table.seat(page, table.to_act[0]).locator(MOVE).first.wait_for()
        return table, page, proxy

    return open_page


def moves_played(table):
    return [event["move"] for event in table.state()["view"]["events"] if event.get("move")]


def test_a_double_tap_sends_one_move(seated):
    table, page, proxy = seated()
    page.locator(DRAW).click(force=True)
    expect(page.locator(".hand .card")).to_have_count(2)  # the reply comes between the two taps
    page.locator("[data-move]").first.click(force=True)
    page.clock.resume()
    page.locator(MOVE).first.wait_for()
    assert len(proxy.moves) == 1
    assert moves_played(table) == ["draw"]


@pytest.mark.parametrize("lost", ["move", "ack", "ack state"])
def test_an_unanswered_move_is_sent_again_and_played_once(seated, lost):
    table, page, proxy = seated()
    proxy.blocked = set(lost.split())
    page.locator(DRAW).click(force=True)
    proxy.wait_until(lambda: len(proxy.held) == len(proxy.blocked))
    assert moves_played(table) == ([] if "move" in lost else ["draw"])
    proxy.acks.clear()
    proxy.disconnect()
    page.clock.resume()
    proxy.wait_until(lambda: proxy.acks)
    expect(page.locator(".hand .card")).to_have_count(2)
    page.locator(MOVE).first.wait_for()
    first, second = proxy.moves
    assert (second, proxy.acks) == (first, [{"ack": first["id"]}])
    assert moves_played(table) == ["draw"]
    assert page.get_by_role("alert").count() == 0


def test_a_move_tapped_while_disconnected_is_sent_on_reconnecting(seated):
    table, page, proxy = seated()
    proxy.disconnect()
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    page.locator(DRAW).click(force=True)
    assert proxy.moves == []
    page.clock.resume()
    expect(page.locator(".hand .card")).to_have_count(2)
    assert moves_played(table) == ["draw"]


def test_a_slip_stays_disabled_from_the_ack_until_its_own_state(seated):
    table, page, proxy = seated("minoru", 4)
    proxy.blocked = {"state"}
    table.play(table.to_act[1], "bet red-2 3")
    proxy.wait_until(lambda: proxy.held)
    press(page, "Shadow, pays 5 to 1")
    press(page, "Done: bet 2 chips")
    proxy.wait_until(lambda: proxy.acks and "black-5 2" in proxy.held[-1][1])

    proxy.deliver(1)  # a newer state, with only the other player's bet
    expect(page.locator(".lane .backers")).to_have_count(1)
    page.clock.run_for(PAST_A_DOUBLE_TAP_MS)
    expect(page.locator("[data-move=done]")).to_have_attribute("aria-disabled", "true")
    page.locator("[data-move=done]").click(force=True)
    proxy.deliver()
    page.clock.resume()
    expect(page.locator(".own .note")).to_have_text("2 on Shadow")
    assert [each["moves"] for each in proxy.moves] == [["bet black-5 2", "done"]]


def test_a_slow_reply_is_reported_and_another_tap_plays_nothing_twice(seated):
    table, page, proxy = seated()
    proxy.blocked = {"move"}
    page.locator(DRAW).click(force=True)
    page.clock.run_for(PAST_A_DOUBLE_TAP_MS)
    assert page.locator(MOVE).count() == 0
    page.clock.fast_forward(9000)  # fires the heartbeat only once, so the socket is kept
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")

    page.locator(MOVE + DRAW).click(force=True)
    proxy.wait_until(lambda: len(proxy.held) == 2)
    proxy.deliver()
    page.clock.resume()
    proxy.wait_until(lambda: len(proxy.acks) == 2)
    expect(page.locator(".hand .card")).to_have_count(2)
    assert proxy.acks == [{"ack": proxy.moves[0]["id"]}] * 2
    assert moves_played(table) == ["draw"]


def test_a_refusal_is_shown_and_the_controls_work_again(seated):
    table, page, proxy = seated()
    proxy.blocked = {"state"}
    table.play(table.to_act[0], "draw")  # as from the same player's other device
    page.locator(DRAW).click(force=True)
    proxy.wait_until(lambda: proxy.acks)
    expect(page.get_by_role("alert")).to_have_text(proxy.acks[0]["error"]["message"])
    page.clock.run_for(PAST_A_DOUBLE_TAP_MS)
    page.locator(MOVE).first.wait_for()
    assert moves_played(table) == ["draw"]
