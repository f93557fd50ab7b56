"""Rule pages, printed sheets and the study, as a reader meets them: under a path prefix, on plain
HTTP, and with an eighth game installed."""

import re
import subprocess

import pytest
from browser.axe import audit
from browser.chromium import PARTY_HOST, SMALL_PHONE, TV
from browser.table_client import press
from playwright.sync_api import expect
from serving import serve
from system_tools import require
from test_eighth_game import installed  # noqa: F401

SLOW = 90_000  # the worker gives way to everything else on a busy machine
FITS = "document.documentElement.scrollWidth <= innerWidth"
ABOUT_SCREENS = re.compile(
    r"screen|button|\bbots?\b|экран|програм|кнопк|\bбот|`|-o |(?<!Compleat\s)Gamester"
)
LONGEST = {
    "speculant": "players=10&trump=turned&top_up=pot&peeking=1&blind_sales=1&ante=100&limit=999",
    "comet": "players=10&ante=100&led_ace=1&settle=foster&after_comet=resume&deals=9999",
    "manille": "players=5&runs=rank&manille_stops=1&target=10000&deals=9999",
    "bone-ace": "reading=willughby&ace=11&hitter_double=1&instant_win=1&open_busts=1&stake=100",
    "minoru": "steps=12,11,12,11,12&max_stake=100&horse_cards=0&bank_term=1&players=100",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory, installed):  # noqa: F811
    arguments = "--public-url", f"http://{PARTY_HOST}:{{port}}/games"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", installed["PYTHONPATH"])
        with serve(tmp_path_factory.mktemp("reference"), *arguments) as server:
            yield f"http://{PARTY_HOST}:{server.port}/games"


def printed(page, paper, folder):
    """The text of each sheet. Fails if any ink is coloured."""
    require("Poppler")
    pdf = folder / "sheet.pdf"
    page.pdf(path=pdf, format=paper)
    picture = subprocess.check_output(["pdftoppm", "-r", "30", "-singlefile", pdf])
    pixels = picture.split(b"\n", 3)[3]
    assert pixels[0::3] == pixels[1::3] == pixels[2::3]
    return subprocess.check_output(["pdftotext", "-raw", pdf, "-"]).decode().split("\f")[:-1]


def test_a_rule_page_has_all_its_parts_on_a_small_phone(site, new_device):
    page = new_device(SMALL_PHONE)
    page.goto(f"{site}/rules")
    audit(page, ".game-list")
    page.get_by_role("link", name="Bone Ace", exact=True).click()
    expect(page.get_by_role("heading", name="Who wins the Bone")).to_be_visible(timeout=SLOW)
    parts = "In brief|Rules|A worked deal|Readings and options|The odds|History|Sources"
    expect(page.locator("article > section > h2")).to_have_text(parts.split("|"))
    expect(page.locator(".picture").get_by_role("img", name="ace of diamonds")).to_be_visible()
    expect(page.locator(".gains li")).to_have_text(["Anna +1", "Boris +1", "Clara −2"])
    expect(page.locator("tr.differs td").first).to_have_text("yes")
    expect(page.get_by_role("link", name="Learn by playing")).to_have_attribute(
        "href", "/games/learn/bone-ace"
    )
    assert page.evaluate(FITS)
    audit(page, ".odds")

    clause = page.locator(".clause", has_text="the one dealt first wins")
    expect(clause).to_contain_text("attested: Cotton")
    expect(page.locator(".legend dt")).to_contain_text(
        ["no mark", "attested", "inferred", "ruling", "changed"]
    )
    page.get_by_label("Show where each rule comes from").press("Space")
    expect(page.locator(".mark")).to_have_count(0)
    expect(page.locator(".rules")).to_contain_text("the one dealt first wins")


def test_rules_chosen_in_the_form_reach_the_address_the_other_language_and_a_table(
    site, new_device
):
    page = new_device(TV)
    page.goto(f"{site}/rules/bone-ace")
    page.get_by_text("House rules").click()
    stake = page.get_by_label("Stake", exact=True)
    stake.fill("3")
    stake.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("must be even")
    expect(stake).to_have_value("3")

    press(page, "Use this reading")
    expect(page.locator(".rules")).to_contain_text("The Bone is the whole pot")
    expect(page.get_by_text("Your own changes stay. Stake: 3.")).to_be_visible()
    press(page, "Back to the usual rules")
    page.get_by_label("Number of players").select_option("3")
    page.get_by_label("The ace counts").select_option("11")
    expect(page).to_have_url(f"{site}/rules/bone-ace?reading=willughby&players=3&ace=11")
    expect(page.get_by_role("columnheader", name="Your table")).to_be_visible()
    expect(page.locator(".odds-table").first.locator("tbody tr")).to_have_count(3, timeout=SLOW)

    page.get_by_role("link", name="Русский").click()
    expect(page.locator(".picture").first).to_contain_text("Вместе — 24.")
    press(page, "Играть по этим правилам")
    with page.expect_request("**/ui/tables") as request:
        page.locator("dialog .main").first.click()
    body = request.value.post_data_json
    assert (body["reading"], body["options"], len(body["bots"])) == ("willughby", {"ace": 11}, 2)
    page.locator(".table-page").wait_for()


def test_an_eighth_game_has_a_page_a_handout_and_a_study(site, new_device, tmp_path):
    page = new_device()
    page.goto(f"{site}/rules/high-card?ante=3")
    expect(page.locator(".rules")).to_contain_text("Everyone pays 3 into the pot")
    expect(page.locator(".worked")).to_contain_text("Denis shows")
    expect(page.get_by_role("heading", name="What each seat is worth")).to_be_visible(timeout=SLOW)
    expect(page.get_by_role("heading", name="History")).to_have_count(0)
    expect(page.get_by_role("link", name="Learn by playing")).to_have_count(0)
    page.get_by_role("link", name="Print a handout").click()
    page.locator(".handout").wait_for()
    front, back = printed(page, "A4", tmp_path)
    assert "The highest card takes" in " ".join(front.split())
    assert "Ante: 3" in back
    page.goto(f"{site}/study?game=high-card&deals=50")
    expect(page.locator(".verdict")).to_be_visible(timeout=SLOW)
    page.goto(f"{site}/")
    expect(page.get_by_role("link", name="Rules: High Card")).to_be_visible()
    expect(page.get_by_role("link", name="Learn: ")).to_have_count(7)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_longest_handouts_are_the_two_sides_of_one_sheet(site, new_device, tmp_path, language):
    page = new_device(SMALL_PHONE)  # whose own layout is not the printed one
    for game, rules in LONGEST.items():
        assert page.goto(f"{site}/rules/{game}/handout?lang={language}&{rules}").ok
        last_word = page.locator(".handout section p").last.inner_text().split()[-1]
        assert page.evaluate(FITS)
        expect(page.locator(".handout .picture").first).to_be_visible()  # so it is 9 pt or more
        expect(page.locator(".table-card .picture").first).to_be_visible()
        for paper in "A4", "Letter":
            front, back = printed(page, paper, tmp_path)
            assert f"/games/learn/{game}" in "".join(front.split())
            assert last_word in back
            assert not ABOUT_SCREENS.search(front + back), (game, front, back)
    audit(page, ".handout")


def test_a_rule_page_is_printed_without_its_controls(site, new_device):
    page = new_device()
    page.goto(f"{site}/rules/speculant")
    page.locator(".odds-table").first.wait_for()
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", name="A worked deal")).to_be_visible()
    expect(page.locator("a, button, input, select").filter(visible=True)).to_have_count(0)


def test_the_track_follows_the_rules_for_counters_and_for_cards(site, new_device, tmp_path):
    page = new_device(SMALL_PHONE)
    page.goto(f"{site}/rules/minoru?reading=jaques")
    page.get_by_role("link", name="Print a track").click()
    audit(page, ".tile")
    [sheet] = printed(page, "Letter", tmp_path)
    assert sheet.count("Finish") == 5
    expect(page.get_by_role("img", name="Minoru, steps: 3")).to_be_visible()

    page.get_by_label("The horses will be").select_option("cards")
    page.reload()
    expect(page.get_by_text("Sheets of A4 or Letter: 6.")).to_be_visible()
    for paper in "A4", "Letter":
        sheets = printed(page, paper, tmp_path)
        assert len(sheets) == 6
        boxes = [" ".join(sheets).count(f"{horse} ·") for horse in ("Shadow", "Ruby", "Radish")]
        assert boxes == [5, 6, 7]


def test_the_study_opens_on_its_answers_and_shows_the_progress_of_ones_own(site, new_device):
    page = new_device(SMALL_PHONE, locale="ru")
    page.goto(f"{site}/study")
    expect(page.locator("#answer h2")).to_contain_text("Прав ли Коттон")
    expect(page.locator(".verdict")).to_be_visible(timeout=SLOW)
    expect(page.locator(".bars dd")).to_have_count(10)
    assert page.evaluate(FITS)

    page.get_by_role("link", name="Кто выигрывает в «Минору»").click()
    expect(page.locator(".finding")).to_contain_text("−93,2%", timeout=SLOW)
    assert page.evaluate(FITS)
    audit(page, ".bars")

    page.goto(f"{site}/study?game=manille&players=2&deals=50000")
    expect(page.locator(".waiting")).to_contain_text("из 50\u00a0000", timeout=SLOW)
    expect(page.locator(".bars dd")).to_have_count(2)
    expect(page.locator(".verdict")).to_have_count(0)


def test_ones_own_study_has_a_link_that_gives_the_same_answer(site, new_device):
    page = new_device()
    page.goto(f"{site}/study?question=card")
    page.get_by_role("combobox", name="Game").select_option("hannikin")
    page.get_by_label("Number of players").select_option("2")
    page.get_by_label("A different bot in each seat").check()
    page.get_by_label("Seat 1").select_option(label="Sticks at 15")
    page.get_by_label("Deals to play").fill("999999")
    press(page, "Find out")
    expect(page.get_by_role("alert")).to_contain_text("from 30 to 50000")
    page.get_by_label("Deals to play").fill("400")
    page.get_by_label("Deals to play").press("Enter")
    expect(page.locator(".finding")).to_contain_text("(dealer, casual), and", timeout=SLOW)

    friend = new_device()
    busy = {"error": {"code": "slow_down", "message": "Busy."}}
    friend.route("**/ui/study?*", lambda route: route.fulfill(status=429, json=busy), times=1)
    friend.goto(page.get_by_label("A link to this answer").input_value())
    expect(friend.locator(".waiting")).to_contain_text("Others are using the study")
    expect(friend.locator(".finding")).to_have_text(page.locator(".finding").text_content())
    expect(friend.get_by_label("Seat 1")).to_have_value("stick-at-15")


def test_the_short_rules_follow_the_form_into_the_lobby_and_are_never_stale(site, new_device):
    page = new_device(SMALL_PHONE)
    page.goto(f"{site}/")
    page.route("**/short?*", lambda route: route.abort(), times=1)
    press(page, "Speculant")
    lines = page.locator(".short-rules[aria-busy=false] li")
    expect(lines).to_have_count(4)
    expect(page.get_by_role("button", name="Play against bots")).to_be_in_viewport(ratio=1)
    page.get_by_text("Rules, length and bots").click()
    page.get_by_text("House rules").click()
    page.get_by_label("The Speculator").press("Space")
    expect(page.locator("dialog")).to_contain_text("The server does not answer")
    expect(lines).to_have_count(0)
    page.get_by_label("Ante", exact=True).fill("7")
    expect(lines.first).to_contain_text("put in 7 chips")
    page.get_by_label("Your name").fill("Anna")
    press(page, "Invite friends")
    expect(page.locator(".lobby").locator(lines)).to_contain_text(["7 chips", "best", "auction"])
    expect(lines).to_have_count(3)


def test_a_handout_keeps_its_qr_code_and_leads_to_a_score_sheet(site, new_device, tmp_path):
    page = new_device(TV)
    page.goto(f"{site}/rules/comet/handout")
    expect(page.locator(".table-card")).to_contain_text("Give each player 50 counters")
    page.get_by_text("Change the rules").click()
    page.get_by_label("Number of players").select_option("8")
    expect(page.locator(".table-card")).to_contain_text("Give each player 100 counters")
    expect(page.get_by_role("img", name="A QR code of the link")).to_be_visible()
    page.get_by_role("link", name="Print a score sheet").click()
    expect(page.get_by_role("columnheader", name="Name")).to_have_count(8)
    page.get_by_text("Change the rules").click()
    page.get_by_label("Number of players").select_option("10")
    expect(page.get_by_role("columnheader", name="Name")).to_have_count(10)
    audit(page, ".score-sheet")
    [sheet] = printed(page, "Letter", tmp_path)
    assert "adds up to 0" in " ".join(sheet.split())
