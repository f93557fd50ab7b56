"""The board with no live table behind it: scenes made here, and moves handed back."""

import pytest
from browser.lone_board import mount_board
from browser.table_client import pause_clock, press
from playwright.sync_api import expect
from support import played

from gamester.scene import plain, scene, story
from gamester.scene.builder import SceneBuilder
from gamester.words import words_in

ENGLISH = words_in("en")


@pytest.fixture
def mount(server, new_device):
    return lambda **more: mount_board(new_device(**more), server)


def show(page, view, since=0, **more):
    shown = {"scene": plain(scene(view, ENGLISH)), "lines": plain(story(view, ENGLISH, since))}
    return page.evaluate(
        "props => { board.show(props); return document.getAnimations().length; }",
        {"deal": "1", "reset": not since} | shown | more,
    )


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_card_keeps_its_node_and_travels_unless_motion_is_unwanted(mount, motion):
    page, match = mount(reduced_motion=motion), played("manille", "5C ...")
    show(page, before := match.view(0))
    five = page.locator('[data-global-key="5C"]').element_handle()
    page.get_by_role("button", name="five of clubs").press("Enter")
    assert page.evaluate("moves") == ["play 5C"]
    match.play(0, "play 5C")
    moving = show(page, match.view(0), len(before.events))
    assert five.evaluate("card => card.isConnected && Boolean(card.closest('.run'))")
    assert bool(moving) == (motion == "no-preference")


def test_a_race_is_run_row_by_row_and_paid_only_at_the_finish(mount):
    pack = "2C 3C 4C 5C 6C  AS 2D 3D 4D 5D  2H 3H 4H AH 5H  AD 2S 3S 4S 5S ..."
    page, match = mount(), played("minoru", pack, "Anna: bet black-2 5", "Anna: done")
    pause_clock(page)
    show(page, before := match.view(0))
    match.play("Boris", "done")
    show(page, match.view(0), len(before.events), delays={"row": 1000, "hand": 1000})

    # Once Minoru is a step from home, a row comes card by card, and he moves after the fifth.
    steps = (1000, 5, 1, 0), (1000, 1, 1, 0), (600, 3, 1, 0), (900, 5, 1, 1), (2500, 5, 2, 1)
    for wait, cards, first, fourth in steps:
        page.clock.run_for(wait)
        expect(page.locator(".turned .card")).to_have_count(cards)
        expect(page.locator(".lane").nth(0)).to_contain_text(f"Step {first} of 2")
        expect(page.locator(".lane").nth(3)).to_contain_text(f"Step {fourth} of 4")
        expect(page.locator(".lane.won, .bill")).to_have_count(0)
        expect(page.locator(".own .chip-count .visually-hidden")).to_have_text("0 chips")
    page.clock.run_for(2000)
    expect(page.locator(".bill")).to_contain_text("5 on Minoru, won at 2 to 1")
    expect(page.locator(".own .chip-count .visually-hidden")).to_have_text("10 chips")


def test_a_showdown_is_hand_by_hand(mount):
    pack = "KC QC 5C  KH QH 9H  KS QS 2S ..."
    page, match = mount(), played("one-and-thirty", pack, "Anna: stick", "Boris: stick")
    pause_clock(page)
    show(page, before := match.view(None))
    match.play("Clara", "stick")
    show(page, match.view(None), len(before.events), delays={"row": 1000, "hand": 1000})
    for shown, total in enumerate(("25", "29", "22"), start=1):
        page.clock.run_for(1000)
        expect(page.locator(".spotlight .total b")).to_have_text(total)
        expect(page.locator(".seat .card:not(.back)")).to_have_count(3 * shown)
    page.clock.run_for(2000)
    expect(page.locator(".status")).to_have_text("Boris wins with 29.")


def test_a_game_with_no_table_of_its_own_gets_a_plain_one(mount):
    page = mount()
    view = played("speculant", "9H ...", "Anna: turn", "Anna: offer").view(1)
    show(page, view, scene=plain(SceneBuilder(view, ENGLISH).scene()))
    expect(page.locator(".default-board").get_by_role("img", name="nine of hearts")).to_be_visible()
    page.get_by_role("spinbutton").fill("8")
    press(page, "Bid")
    press(page, "Pass")
    assert page.evaluate("moves") == ["bid 8", "pass"]


def test_a_paused_race_stops_and_goes_on_from_there(mount):
    pack = "2C 3C 4C 5C 6C  AS 2D 3D 4D 5D  2H 3H 4H AH 5H  AD 2S 3S 4S 5S ..."
    page, match = mount(), played("minoru", pack, "Anna: done", "Boris: done")
    pause_clock(page)
    again = {"since": len(match.view(0).events), "delays": {"row": 1000, "hand": 1000}}
    show(page, match.view(0), **again | {"since": 1})
    show(page, match.view(0), **again, pausedText="Paused")
    page.clock.run_for(60_000)
    expect(page.locator(".status")).to_have_text("Paused")
    expect(page.locator(".lane.won, .bill")).to_have_count(0)
    show(page, match.view(0), **again)
    page.clock.run_for(60_000)
    expect(page.locator(".lane.won")).to_have_count(1)


def test_a_bill_opens_with_ones_own_result_and_lines(mount):
    pack = "KC QC 5C  KH QH 9H  KS QS 2S ..."
    match = played("one-and-thirty", pack, "Anna: stick", "Boris: stick", "Clara: stick")
    show(page := mount(), match.view(1))
    expect(page.locator(".bill > :first-child")).to_have_text("You won 4")
    expect(page.locator(".bill li > b")).to_have_text(["−2", "+6", "2 each"])
    show(page, match.view(None), sharedSeats=[0, 1])
    expect(page.locator(".bill summary")).to_have_text(["Anna paid 2", "Boris won 4"])
    page.get_by_text("Anna paid 2").click()
    expect(page.locator(".bill [open] li")).to_contain_text(["Anna →  pays the pot"])


def test_a_big_screen_tells_only_the_last_few_things_that_matter(mount):
    match = played("minoru", "...", "Anna: bet red 1", "Anna: done")
    show(page := mount(), match.view(None), bigScreen=True)
    expect(page.locator(".story li").last).to_contain_text("Red")
