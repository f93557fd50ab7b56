"""A challenge there and back, between two phones."""

import pytest
from browser.axe import audit
from browser.chromium import SMALL_PHONE
from browser.test_daily_pages import stick_to_the_end, stored, tap
from playwright.sync_api import expect

from gamester.web.challenge.link import Link, Result, write_link

NAME = "<b>Anna</b>"

pytestmark = pytest.mark.server(speed=20)


def test_a_challenge_is_taken_and_answered(server, new_device):
    boris, anna = (new_device(SMALL_PHONE, has_touch=True) for _ in range(2))
    code = write_link(Link("hannikin-0123456789", [Result(NAME, 7, [111] * 8)]))
    boris.goto(f"{server.url}/challenge#{code[:-3]}")
    expect(boris.get_by_role("alert")).to_contain_text("cut short or altered")
    boris.get_by_label("Paste it here").fill(f"https://example.org/ru/challenge/#{code}")
    tap(boris, "Open the challenge")
    expect(boris.locator(".match-sheet")).to_contain_text(NAME)
    expect(boris.locator("main")).not_to_contain_text("111")
    tap(boris, "Take the challenge")
    boris.locator("[data-move=stick]").wait_for()
    boris.go_back()
    tap(boris, "Go on with these deals", "link")
    stick_to_the_end(boris)
    table = boris.locator(".deal-by-deal")
    expect(table.locator("thead th")).to_have_text(["Deal", "You", NAME, "The expert"])
    expect(table).not_to_contain_text("…")
    totals = table.locator("tr:last-child td").all_inner_texts()
    assert totals[1] == "+888"
    assert len(stored(boris, "match")) == 1
    audit(boris, ".comparison")
    tap(boris, "Send your result back")
    boris.get_by_label("Your name").fill("Boris")
    tap(boris, "Make the link")
    link_back = boris.get_by_label("Link", exact=True).input_value()

    anna.goto(link_back)  # in a browser that has not played, as a messenger's own may be
    tap(anna, "show the results")
    expect(anna.locator("thead th")).to_have_text(["Deal", "Boris", NAME, "The expert"])
    expect(anna.locator("tr:last-child td")).to_have_text(totals)

    boris.goto(link_back)
    expect(boris.get_by_text("This is your own link.")).to_be_visible()
    expect(table.locator("tr:last-child td")).to_have_text(totals)
    first = stored(boris, "challenge")
    tap(boris, "Play again, unscored")
    expect(boris.get_by_text("A repeat of a challenge: not scored.")).to_be_visible()
    assert stored(boris, "challenge") == first
    boris.evaluate("importStatic('shared/saved/history.js').then((it) => it.clearHistory())")
    boris.reload()
    expect(boris.get_by_text("A challenge's prepared deals. Not scored.")).to_be_visible()

    anna.goto(f"{server.url}/#comet")  # as a static site's Invite friends does
    tap(anna, "Challenge a friend")
    expect(anna.get_by_text("A challenge: the same prepared deals")).to_be_visible()
    assert [each["game"] for each in stored(anna, "challenge")] == ["comet"]

    [lost] = stored(anna, "challenge")
    for name in "Menu", "Delete this table", "Delete this table":
        tap(anna, name)
    anna.locator(".games").wait_for()
    anna.goto(f"{server.url}/challenge")
    tap(anna, "Comet", "link")
    tap(anna, "Start again")
    expect(anna.get_by_text("A challenge: the same prepared deals")).to_be_visible()
    assert [each["id"] for each in stored(anna, "challenge")] == [lost["id"]]
