"""A club's screens a week later: a match that was left, settling up, and corrections."""

import time
from contextlib import contextmanager

import pytest
from browser.axe import audit
from browser.table_client import TableClient, join
from fakes import FakeClock
from in_process import app_in, ok
from playwright.sync_api import expect
from serving import serve


def finish_deal(people):
    while seats := people[0].state()["to_act"]:
        ok(people[seats[0]].move("stick"))


class StoredTable(TableClient):
    """One that was in the database before the server started."""

    def __init__(self, server, people):
        self.server, self.game, self.code = server, "one-and-thirty", people[0].code
        self.tokens, self._invitation = [person.token for person in people], ""


@contextmanager
def serve_a_week_later(folder):
    """Three people have played one match, and left the next in its second deal."""
    clock = FakeClock()
    clock.time = time.time() - 7 * 24 * 3600
    with app_in(folder, clock=clock) as app:
        people = app.table("one-and-thirty", 3, options={"deals": 1}, start=False)
        host = people[0]
        ok(host.ui("keep", name="Thursday club"))
        ok(host.post("start"))
        finish_deal(people)
        ok(host.post("next", match=1, options={"deals": 3}))
        ok(host.ui("settings", pace="relaxed"))
        ok(host.post("start"))
        finish_deal(people)
        for person in people:
            ok(person.ui("ready", match=2, deal=1))
        app.wait(1)
    with serve(folder) as server:
        server.table = StoredTable(server, people)
        yield server


pytestmark = pytest.mark.server(start=serve_a_week_later)


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).last.tap()


def test_a_left_match_is_closed_and_last_week_is_settled_and_corrected(server, new_device):
    table = server.table
    host, guest = (table.seat(new_device(has_touch=True), seat) for seat in (0, 1))
    expect(guest.locator(".left-match")).to_contain_text("The host will choose")
    expect(host.locator(".left-match")).to_contain_text("who are not here: Clara.")
    audit(host, ".left-match")
    tap(host, "Close the match")
    host.locator("[data-screen=results]").wait_for()
    table.post("next", match=2)

    for page in host, guest:
        tap(page, "Settle up")
        expect(page.locator("dialog h3")).to_contain_text("Not settled from")
    expect(guest.get_by_role("button", name="Mark as settled")).to_have_count(0)
    audit(host, ".settling section")
    tap(host, "Mark as settled")
    expect(guest.locator("dialog h3")).to_have_text("Nothing is left to settle.")
    tap(host, "Undo")
    expect(guest.locator("dialog h3")).to_contain_text("Not settled from")
    tap(host, "Close")

    tap(host, "Standings and replays")
    matches = host.locator("dialog tbody tr").first.locator("td").first
    for action, counted in ("Strike out", "1"), ("Put back", "2"):
        host.locator(".club-matches li").last.get_by_role("button", name=action).tap()
        expect(matches).to_have_text(counted)
    tap(host, "Close")

    # Clara comes with a new phone, under another name.
    assert server.http.post("/ui/network", json={}).is_success
    join(new_device(), host.locator(".link").inner_text(), "Klara")
    tap(host, "More: Klara")
    tap(host, "Has played here before…")
    host.get_by_role("checkbox", name="Clara").tap()
    expect(guest.locator(".club-standings")).to_contain_text("Klara")
    expect(guest.locator(".club-standings")).not_to_contain_text("Clara")

    # The host's own address is of no use to her.
    host.route("**/replay/review?*", lambda route: route.abort())  # it would outlast the test
    host.goto(f"{server.url}/replay/{table.code}/1")
    tap(host, "Share")
    tap(host, "To be shown")
    link = host.get_by_label("Link", exact=True).input_value()
    assert link.startswith(f"http://127.0.0.2:{server.port}/replay#")
