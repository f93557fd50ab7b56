"""Rule pages without scripts, and replays passed on as links."""

from browser.axe import audit
from playwright.sync_api import expect
from support import ROOT

RECORD = ROOT / "examples" / "comet.toml"


def test_rules_are_read_in_both_languages_without_scripts(server, new_device):
    page = new_device(java_script_enabled=False, has_touch=True)
    page.goto(f"{server.url}/rules")
    page.get_by_role("link", name="Bone Ace", exact=True).tap()
    expect(page.locator(".picture").first).to_contain_text("♠")
    expect(page.locator(".gains")).to_contain_text("Clara −2")
    page.get_by_role("link", name="Русский").tap()
    expect(page).to_have_url(f"{server.url}/ru/rules/bone-ace")
    page.locator(".actions a").tap()
    expect(page.locator(".handout")).to_contain_text("туз")
    page.get_by_role("link", name="English").tap()
    expect(page.locator(".handout h2")).to_have_text("Bone Ace")


def test_an_old_russian_link_shows_the_russian_address_at_its_section(server, new_device):
    page = new_device()
    page.goto(f"{server.url}/rules/comet?lang=ru&ante=3#readings")
    expect(page).to_have_url(f"{server.url}/ru/rules/comet?ante=3#readings")
    expect(page.locator("#readings h2")).to_be_in_viewport()


def test_a_link_opens_the_same_position_for_a_friend_and_says_if_it_is_cut(server, new_device):
    page, friend = new_device(has_touch=True), new_device(has_touch=True)
    for each in page, friend:
        each.route("**/replay/review?*", lambda route: route.abort())  # it would outlast the test
    page.goto(f"{server.url}/replay")
    page.locator("input[type=file]").set_input_files(RECORD)
    for _ in range(3):
        page.get_by_role("button", name="Next move").tap()
    page.get_by_label("Point of view").select_option("1")
    page.get_by_role("button", name="Share").tap()
    page.get_by_role("button", name="To be played").tap()
    to_play = page.get_by_label("Link", exact=True).input_value()
    page.get_by_role("button", name="To be shown").tap()
    link = page.get_by_label("Link", exact=True).input_value()
    assert "/replay#deal=1&move=4&side=1&link=" in link  # as in 1.1.0
    audit(page, "dialog")

    friend.goto(link)
    expect(friend.locator(".place")).to_contain_text("move 4 of")
    expect(friend.get_by_label("Point of view")).to_have_value("1")
    friend.get_by_role("button", name="Next move").tap()
    expect(friend).to_have_url(link.replace("move=4", "move=5"))
    friend.reload()
    expect(friend.locator(".place")).to_contain_text("move 5 of")
    friend.goto(link[:-20])
    expect(friend.get_by_role("alert")).to_contain_text("damaged or cut short")

    friend.goto(to_play)
    expect(friend.get_by_label("Your seat")).to_have_value("1")
    expect(friend.locator(".card")).to_have_count(0)
    friend.get_by_role("button", name="Play this deal").tap()
    expect(friend.locator(".notices")).to_contain_text("A prepared deal")
    friend.go_back()
    friend.get_by_role("button", name="Show the cards").tap()
    expect(friend.locator(".place")).to_contain_text("move 4 of")
