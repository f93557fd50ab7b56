"""What a form shows is what is played or printed: by touch, with every reply a second late."""

import re

import pytest
from browser.slow_fetch import SLOW_REPLIES
from browser.table_client import NAMES, TableClient
from playwright.sync_api import expect

RECORD_PRINTING = """
window.printed = [];
window.print = () => printed.push(document.querySelector(".sheets").innerText);
"""


@pytest.fixture
def phone(new_device):
    page = new_device(has_touch=True)
    page.add_init_script(SLOW_REPLIES + RECORD_PRINTING)
    return page


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).tap()


def unfold(page, *summaries):
    for summary in summaries:
        page.locator("summary", has_text=summary).tap()


def type_in(page, label, text):
    box = page.get_by_role("spinbutton", name=label, exact=True)
    box.tap()
    box.select_text()
    page.keyboard.type(text)
    return box


def opened_table(server, page):
    page.locator(".table-page").wait_for()
    code = page.url.rsplit("/", 1)[1]
    return page.request.get(f"{server.url}/api/tables/{code}").json()


def test_the_lobby_starts_by_all_that_was_typed(server, phone):
    table = TableClient(server, "minoru", NAMES[:4])
    table.seat(phone, 0)
    tap(phone, "Change the rules")
    unfold(phone, "House rules")
    type_in(phone, "Highest stake", "20")
    phone.locator(".house-rules").get_by_role("checkbox").tap()
    type_in(phone, "Races", "4")
    tap(phone, "Close")
    tap(phone, "Start the match")
    phone.locator("[data-screen=play]").wait_for()
    names = "max_stake", "horse_cards", "deals", "bank_term"
    assert [table.state()["options"][name] for name in names] == [20, False, 4, 1]


def test_a_rule_typed_offline_is_sent_by_itself_and_never_played_unseen(server, new_device):
    table = TableClient(server, "minoru", NAMES[:4])
    phone = table.seat(new_device(has_touch=True), 0)

    def type_offline(races):
        tap(phone, "Change the rules")
        unfold(phone, "House rules")
        phone.route("**/ui/**", lambda route: route.abort())
        type_in(phone, "Races", races)
        expect(phone.get_by_role("alert")).to_contain_text("does not answer")
        tap(phone, "Close")

    type_offline("4")
    phone.unroute("**/ui/**")
    expect(phone.locator(".terms")).to_contain_text("4 races")

    # Start comes before the next try.
    phone.evaluate("""() => {
        const set = setTimeout;
        window.setTimeout = (task, ms) => set(task, ms > 1000 ? 60_000 : ms);
    }""")
    type_offline("8")
    phone.unroute("**/ui/**")
    tap(phone, "Start the match")
    expect(phone.locator(".toast")).to_contain_text("has only now arrived")
    assert (table.state()["status"], table.state()["options"]["deals"]) == ("lobby", 8)


@pytest.mark.parametrize("place", ["lobby", "rule page"])
def test_a_house_rule_outlasts_a_reading_that_has_it_as_its_own(server, new_device, place):
    phone = new_device(has_touch=True)
    if place == "lobby":
        table = TableClient(server, "minoru", NAMES[:4])
        tap(table.seat(phone, 0), "Change the rules")
    else:
        phone.goto(f"{server.url}/rules/minoru")
        unfold(phone, "Change the rules")
    unfold(phone, "House rules")
    stake = type_in(phone, "Highest stake", "6")
    for reading in "jaques", "chalk":
        with phone.expect_response(re.compile(r"/rules$|/ui/rules/minoru\?")):
            phone.get_by_role("combobox", name="Reading").select_option(reading)
        expect(stake).to_have_value("6")
    if place == "lobby":
        expect(phone.locator(".terms")).to_contain_text("Highest stake: 6")
    else:
        expect(phone).to_have_url(re.compile(r"minoru\?max_stake=6$"))


def test_start_goes_back_to_a_refused_field_and_another_tab_is_followed(server, phone):
    table = TableClient(server, "bone-ace")
    table.seat(phone, 0)
    tap(phone, "Change the rules")
    unfold(phone, "House rules")
    stake = type_in(phone, "Stake", "3")
    tap(phone, "Close")
    tap(phone, "Start the match")
    expect(stake).to_be_focused()
    expect(phone.get_by_text("must be even")).to_be_in_viewport()
    assert table.state()["status"] == "lobby"
    table.post("rules", game="comet")
    expect(phone.get_by_role("combobox", name="Reading")).to_have_value("english")


def test_a_tables_link_to_the_full_rules_has_its_house_rules(server, phone):
    TableClient(server, "minoru", NAMES[:4], max_stake=20, deals=9).seat(phone, 0)
    tap(phone, "Rules")
    phone.goto(server.url + phone.get_by_role("link", name="The full page").get_attribute("href"))
    expect(phone.locator(".chosen li")).to_contain_text(
        ["4 players", "Highest stake: 20", "Races per banker: 2", "Races: 9"]
    )


def test_print_and_links_wait_for_what_was_typed(server, phone):
    phone.goto(f"{server.url}/rules/comet/handout")
    unfold(phone, "Change the rules", "House rules")
    type_in(phone, "Ante", "5")
    tap(phone, "Print")
    tap(phone, "Print")
    phone.wait_for_function("() => printed.length")
    assert "Ante: 5" in phone.evaluate("printed[0]")
    type_in(phone, "Ante", "7")
    phone.get_by_role("link", name="Read the full rules").tap()
    expect(phone).to_have_url(f"{server.url}/rules/comet?ante=7")


def test_the_tracks_steps_keep_what_is_typed(server, phone):
    phone.goto(f"{server.url}/rules/minoru/track?ties=all")
    unfold(phone, "Change the rules", "House rules")
    for box, steps in zip(
        phone.locator(".numbers input").all(), ("5", "6", "7", "8", "12"), strict=True
    ):
        box.tap()
        box.select_text()
        phone.keyboard.type(steps)
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
    expect(phone).to_have_url(re.compile(r"\?steps=5,6,7,8,12&ties=all$"))
    expect(phone.get_by_role("img", name="Radish, steps: 12")).to_be_visible()


def test_a_refused_stake_stops_printing_but_not_other_changes(server, phone):
    phone.goto(f"{server.url}/rules/bone-ace/handout")
    unfold(phone, "Change the rules", "House rules")
    stake = type_in(phone, "Stake", "3")
    expect(phone.locator(".field", has=stake).get_by_role("alert")).to_contain_text("must be even")
    phone.get_by_label("Number of players").select_option("3")
    expect(phone.locator(".agreed")).to_contain_text("3 players")
    tap(phone, "Print")
    expect(stake).to_be_focused()
    assert phone.evaluate("printed") == []
    phone.get_by_label("Reading").select_option("willughby")
    expect(phone.locator(".agreed")).to_contain_text("Stake: 3")


def test_the_home_page_opens_no_table_on_a_bad_stake(server, phone):
    phone.goto(server.url)
    tap(phone, "Minoru")
    unfold(phone, "Rules, length and bots", "House rules")
    for bad in "200", "1,5":
        stake = type_in(phone, "Highest stake", bad)
        tap(phone, "Play against bots")
        expect(stake).to_be_focused()
        expect(phone.get_by_text("from 1 to 100.")).to_be_in_viewport()
    type_in(phone, "Races", "2")
    expect(phone.get_by_text("Only 2 of the 6 will hold the bank.")).to_be_visible()
    type_in(phone, "Highest stake", "20")
    tap(phone, "Play against bots")
    assert opened_table(server, phone)["options"]["max_stake"] == 20


def test_play_by_these_rules_plays_their_whole_length(server, phone):
    phone.goto(f"{server.url}/rules/minoru")
    tap(phone, "Play by these rules")
    tap(phone, "Play against bots")
    options = opened_table(server, phone)["options"]
    assert (options["deals"], options["bank_term"]) == (36, 6)


def test_the_study_keeps_a_typed_number_of_deals(server, phone):
    phone.goto(f"{server.url}/study?game=hannikin&deals=30")
    phone.get_by_label("Deals to play").fill("40")
    phone.get_by_label("Number of players").select_option("2")
    phone.get_by_label("A different bot in each seat").tap()
    tap(phone, "Find out")
    expect(phone).to_have_url(re.compile("bots=casual,casual&deals=40&.*players=2"))


def test_solo_manille_is_two_handed_and_a_cached_home_page_links_to_it(server, phone):
    phone.goto(server.url)
    tap(phone, "Manille")
    # The page is kept from leaving, and then told that it has come out of the cache.
    phone.route("**/t/*", lambda route: route.fulfill(status=204), times=1)
    with phone.expect_response("**/t/*"):
        tap(phone, "Play against bots")
    phone.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    phone.get_by_role("link", name="Back to Manille").tap()
    assert len(opened_table(server, phone)["players"]) == 2


def test_the_code_box_takes_any_link_to_the_table(server, phone):
    code = TableClient(server, "comet").code
    russian = code.translate(str.maketrans("DFGJKLMNQRSTVWZ", "ваполдьтйкыемця"))
    link = f"{server.url}/t/{code}"
    for typed in f"{link}?lang=en", f"{link}/", f"{server.url}/tv/{code}#top", f" {russian} ":
        phone.goto(server.url)
        phone.get_by_label("Have a code?").fill(typed)
        tap(phone, "Join")
        expect(phone.get_by_role("heading", level=1)).to_have_text("Comet")


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (568, 320)])
def test_a_lobby_shows_its_players_and_add_a_bot_without_scrolling(server, new_device, size):
    host = TableClient(server, "comet", NAMES[:1]).seat(new_device(size), 0)
    footer = host.locator(".page-actions").bounding_box()
    for part in ".add-bot", ".members li":
        box = host.locator(part).first.bounding_box()
        assert box["y"] + box["height"] <= footer["y"]
