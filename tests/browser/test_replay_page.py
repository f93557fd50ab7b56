"""Opening a record, stepping through it, and visiting what the review marks."""

import pytest
from browser.axe import audit
from browser.chromium import SMALL_PHONE, TV
from browser.slow_fetch import SLOW_REQUESTS
from browser.table_client import TableClient, press
from playwright.sync_api import expect
from serving import serve
from support import ROOT

import gamester

RECORD = """
format = 1
game = "one-and-thirty"
players = ["Anna", "<i>Boris</i>"]
options = { deals = 2 }

[[deal]]
pack = "KC QC JC KD QD 9D ... AS"
moves = ["Anna: draw", "Anna: stick", "<i>Boris</i>: stick"]

[[deal]]
pack = "KC QC JC KD QD 9D ..."
moves = ["<i>Boris</i>: stick", "Anna: stick"]
"""
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "match.toml"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""

pytestmark = pytest.mark.server(speed=20)


def open_upload_page(page, server):
    page.goto(f"{server.url}/replay")
    page.locator(".drop").wait_for()
    return page


def opened(page, server):
    open_upload_page(page, server).evaluate(DROP, RECORD)
    at(page, "Deal 1 of 2 · move 1 of 3")
    return page


def at(page, place):
    expect(page.locator(".replay-screen[aria-busy=false] .place")).to_have_text(place)


def test_a_faulty_record_is_explained_and_can_be_mended(server, new_device):
    page = open_upload_page(new_device(SMALL_PHONE), server)
    big = {"name": "big.toml", "mimeType": "text/plain", "buffer": b" " * 1_000_001}
    page.locator("[type=file]").set_input_files(big)
    expect(page.get_by_role("alert")).to_contain_text("big.toml: This page takes a record of up to")
    faulty = RECORD.replace('"Anna: stick"]', '"Anna: stik"]')
    page.get_by_label("Or paste its text").fill(faulty)
    press(page, "Open the text")
    expect(page.get_by_role("alert")).to_contain_text("Deal 2, move 2: “stik”")
    expect(page.get_by_label("Or paste its text")).to_have_value(faulty)
    audit(page, ".notice")
    page.get_by_label("Or paste its text").fill(RECORD)
    press(page, "Open the text")
    at(page, "Deal 1 of 2 · move 1 of 3")
    page.go_back()
    page.locator(".drop").wait_for()


def test_buttons_keys_and_the_slider_step_both_ways(server, new_device):
    page = opened(new_device(TV), server)
    press(page, "Next move")
    at(page, "Deal 1 of 2 · move 2 of 3")
    expect(page.locator(".story li").last).to_contain_text("Anna draws A")
    for key, place in [
        ("ArrowLeft", "Deal 1 of 2 · move 1 of 3"),
        ("Shift+ArrowRight", "Deal 1 of 2 · move 3 of 3"),  # on 31 Anna had no choice
        ("PageDown", "Deal 2 of 2 · move 1 of 2"),
        ("ArrowLeft", "Deal 1 of 2 · after the last move"),
    ]:
        page.keyboard.press(key)
        at(page, place)
    expect(page.locator(".bill")).to_contain_text("<i>Boris</i>")
    press(page, "Previous choice")
    at(page, "Deal 1 of 2 · move 3 of 3")
    page.get_by_role("slider").fill("5")
    at(page, "Deal 2 of 2 · move 2 of 2")
    press(page, "Previous deal")
    at(page, "Deal 2 of 2 · move 1 of 2")
    press(page, "Play the replay")
    at(page, "Deal 2 of 2 · after the last move")
    at(page, "The end of the record")
    expect(page.get_by_role("button", name="Play the replay")).to_be_visible()


def test_a_marked_decision_opens_from_its_makers_side_and_outlasts_a_reload(server, new_device):
    page = opened(new_device(), server)
    boris = page.locator(".seat", has_text="Boris").locator(".card:not(.back)")
    expect(boris).to_have_count(3)
    press(page, "Next deal")
    expect(page.locator(".accounts li").first).to_contain_text("Own decisions−")
    page.get_by_label("Whose").select_option("1")
    expect(page.get_by_text("No clear mistake was found.")).to_be_visible()
    page.get_by_label("Whose").select_option("0")
    page.get_by_role("button", name="Draw a card. Better: Stick.").click()
    at(page, "Deal 1 of 2 · move 1 of 3")
    expect(page.locator(".verdict")).to_be_in_viewport()
    expect(page.locator(".verdict")).to_contain_text("Sticking on 30")
    expect(boris).to_have_count(0)
    page.wait_for_url("**#record=*&deal=1&move=1&side=0")
    page.get_by_role("link", name="Русский").click()
    expect(page.locator(".verdict")).to_contain_text("Лучше: Хватит")


def test_a_mistake_is_tried_again_from_the_review_which_opens_on_ones_own(server, new_device):
    page = new_device(SMALL_PHONE)
    page.add_init_script("localStorage['gamester:name'] = JSON.stringify('Anna')")
    opened(page, server)
    expect(page.get_by_label("Whose")).to_have_value("0")
    page.get_by_role("link", name="Try it again").click()
    audit(page, "[data-outcome=asked]")
    expect(page.locator(".seat .card:not(.back)")).to_have_count(0)
    page.locator("[data-move=draw]").click()
    expect(page.locator(".words")).to_contain_text("That is what you chose then")
    expect(page.locator("[data-suggested]")).to_have_count(0)
    page.locator("[data-move=stick]:not([aria-disabled=true])").click()
    expect(page.locator(".words")).to_contain_text("That is the best move")
    page.reload()
    expect(page.locator(".ending h2")).to_have_text("Found at the first try: 0 of 1")
    page.go_back()
    at(page, "Deal 1 of 2 · move 1 of 3")


def test_a_lost_request_can_be_tried_again(server, new_device):
    page = opened(new_device(), server)
    page.route("**/frames*", lambda route: route.abort())
    page.get_by_label("Point of view").select_option("1")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    page.unroute("**/frames*")
    press(page, "Try again")
    expect(page.locator(".own")).to_contain_text("Boris")


@pytest.mark.parametrize("game", ["minoru", "speculant", "bone-ace", "comet"])
def test_every_family_fits_a_small_phone_and_passes_axe(server, new_device, game):
    page = open_upload_page(new_device(SMALL_PHONE, locale="ru"), server)
    page.locator("[type=file]").set_input_files(ROOT / "examples" / f"{game}.toml")
    page.locator(".table").wait_for()
    audit(page, "[data-done]")
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
    expect(page.locator(".step-buttons")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 640, "height": 320})
    expect(page.locator(".step-buttons")).to_be_in_viewport(ratio=1)
    page.keyboard.press("End")
    audit(page, ".replay-result")
    page.keyboard.press("ArrowLeft")
    page.locator(".bill").wait_for()


def test_a_tables_matches_open_only_for_its_people(server, new_device):
    table = TableClient(server, "hannikin", deals=1).start()
    table.finish_deal()
    table.post("next", match=1)
    table.start().finish_deal()
    page = table.seat(new_device(), 1)
    page.goto(server.url)
    page.locator(".earlier a", has_text=table.code).first.click()
    page.get_by_role("button", name="Details").click()
    page.get_by_role("link", name="Replay and review").click()
    at(page, "Deal 1 of 1 · move 1 of 3")
    expect(page.get_by_label("Whose")).to_have_value("1")
    page.get_by_role("link", name="1. Hannikin").click()
    expect(page.locator("[aria-current=page]")).to_have_text("1. Hannikin")
    page.goto(f"{server.url}/replay/{table.code}")
    expect(page.locator("[aria-current=page]")).to_have_text("2. Hannikin")
    page.goto(f"{server.url}/replay/{table.code.lower()}/3")
    expect(page.get_by_role("alert")).to_contain_text("has no finished match 3")

    stranger = new_device()
    stranger.goto(f"{server.url}/replay/{table.code}/1")
    expect(stranger.get_by_role("alert")).to_contain_text("only in a browser that was at this")


def test_it_works_under_a_path_prefix(tmp_path, new_device):
    with serve(tmp_path, "--public-url", "http://party.test:{port}/games") as server:
        server.url = f"http://party.test:{server.port}/games"
        page, asked = new_device(), []
        page.on("request", lambda request: asked.append(request.url))
        opened(page, server).locator(".decisions").wait_for()
        assert [url for url in asked if not url.startswith((server.url, "data:"))] == []


def on_a_slow_phone(new_device, server):
    page = new_device(has_touch=True)
    page.add_init_script(SLOW_REQUESTS)
    return opened(page, server)


def test_the_last_step_names_the_winner_and_offers_the_record(server, new_device):
    page = on_a_slow_phone(new_device, server)
    for _ in range(2):
        page.get_by_role("button", name="Next deal").tap()
    page.wait_for_url("**&result")
    page.reload()
    result = page.locator(".replay-result")
    match = gamester.replay(RECORD)
    [winner] = match.winners
    expect(result.get_by_role("heading")).to_have_text(f"{match.players[winner]} wins the match.")
    won = match.balances[winner]
    expect(result.locator("td")).to_have_text([f"+{won}", f"−{won}"])
    with page.expect_download() as download:
        result.get_by_role("link", name="Download the record").tap()
    assert download.value.suggested_filename == "gamester-one-and-thirty.toml"
    assert download.value.path().read_text("utf-8") == RECORD


def test_back_and_forward_show_the_record_that_was_there(server, new_device):
    page = on_a_slow_phone(new_device, server)
    page.get_by_role("button", name="Next deal").tap()
    page.wait_for_url("**deal=2&move=1")
    page.get_by_role("link", name="Open another record").tap()
    page.locator("[type=file]").set_input_files(ROOT / "examples" / "comet.toml")
    expect(page.locator("h1")).to_have_text("Comet")
    page.go_back()
    page.locator(".drop").wait_for()
    page.go_back()
    at(page, "Deal 2 of 2 · move 1 of 2")
    expect(page.locator("h1")).to_contain_text("Thirty")
    page.go_forward()
    page.locator(".drop").wait_for()
    page.go_forward()
    expect(page.locator("h1")).to_have_text("Comet")
    page.evaluate("sessionStorage.clear()")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("does not have that record")


def test_old_records_make_room(server, new_device):
    page = new_device()
    for _ in range(6):
        open_upload_page(page, server).evaluate(DROP, RECORD.ljust(999_000))
        at(page, "Deal 1 of 2 · move 1 of 3")
    page.reload()
    at(page, "Deal 1 of 2 · move 1 of 3")


def test_a_phone_keeps_no_room_for_controls_that_a_replay_lacks(server, new_device):
    page = open_upload_page(new_device(), server)
    page.evaluate(DROP, (ROOT / "examples" / "speculant.toml").read_text("utf-8"))
    page.get_by_label("Point of view").select_option(label="Igor")
    status, dock = page.locator(".seated .status-area"), page.locator(".seated .dock")
    gap = bottom_of(dock) - bottom_of(status)
    assert 0 <= gap < 30


def bottom_of(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]
