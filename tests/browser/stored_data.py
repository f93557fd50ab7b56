"""Checks that the pages still read all that a release stored in a browser.

`tests/fixtures/make_browser_storage.py` made the data, on the static site and on a server alike.
"""

from browser.lesson_steps import wait_for_step
from browser.pad_page import expect_balances, tap
from browser.table_client import MOVE
from playwright.sync_api import expect

# Version 1.1.0 kept each of these kinds as a list under one key.
_LISTS = {"table": "tables", "pad": "pads", "match": "matches-1", "day": "daily-1"}


def of_kind(values, *kinds):
    """The stored values of these kinds, as any release kept them."""
    listed = [each for kind in kinds for each in values.get(_LISTS.get(kind), [])]
    return listed + [value for name, value in values.items() if name.split(":")[0] in kinds]


def check_stored_data(visitor, url, values):
    """`values` are the parsed ones that the visitor's browser has. `url` is the home page's."""
    # The pages believe that it is still that day.
    last_seen = max(table["at"] for table in of_kind(values, "table"))
    visitor.page.add_init_script(f"Date.now = () => {last_seen}")  # in each new frame
    for check in _home, _my_games, _challenges, _learning, _pad, _tables:
        check(visitor, url, values)


def _show_every_table(visitor):
    visitor.wait_for(".earlier")
    for button in visitor.shown.get_by_role("button", name="Older ones").all():
        button.tap()


def _home(visitor, url, values):
    shown = visitor.shown
    visitor.open(url)
    _show_every_table(visitor)
    expect(shown.locator(".earlier li")).to_have_count(len(of_kind(values, "table")))
    for line in "Left at deal 1", "Against bots", "With: Boris", "The day's deals":
        expect(shown.locator(".earlier").filter(has_text=line)).to_have_count(1)
    expect(shown.locator(".shortcut").first).to_contain_text("Today: ")
    shown.locator("button[data-game=comet]").tap()
    expect(shown.get_by_label("Your name")).to_have_value("Anna")


def _my_games(visitor, url, values):
    shown = visitor.shown
    visitor.open(f"{url}my-games")
    expect(shown.locator(".totals b")).to_have_text(["1", "2"])  # days in a row, and puzzles
    counts = (int(text.split()[0]) for text in shown.locator(".counts").all_inner_texts())
    assert sum(counts) == 1 + len(of_kind(values, "match"))  # one is only in a total
    # One figure is worked out again, one match had a hint, and the third is reviewed now.
    expect(shown.locator(".game", has_text="Bone Ace").locator(".trend")).to_have_count(1)


def _challenges(visitor, url, values):
    for challenge in of_kind(values, "challenge"):
        visitor.open(f"{url}challenge")
        visitor.shown.get_by_role("link", name="Hannikin").first.tap()
        rows = visitor.shown.locator(".deal-by-deal tbody tr")
        expect(rows.nth(len(challenge["outcome"]["by_deal"]) - 1)).to_be_visible()


def _learning(visitor, url, values):
    shown = visitor.shown
    visitor.open(f"{url}puzzles")
    expect(shown.locator(".puzzle-numbers [data-result]")).to_have_count(3)
    for name in "1: solved at the first try", "2: solved later", "3: tried":
        expect(shown.get_by_role("link", name=f"Puzzle {name}")).to_be_visible()
    visitor.open(f"{url}learn")
    expect(shown.locator(".game", has_text="Learnt").locator("h2")).to_have_text(["Hannikin"])
    visitor.tap("Comet", "link")
    wait_for_step(shown, 2)


def _pad(visitor, url, values):
    shown = visitor.shown
    visitor.open(f"{url}pad")
    expect(shown.locator(".name-boxes input").nth(1)).to_have_value("Вера")
    shown.locator(".earlier-pads a").tap()
    expect(shown.locator(".pad-deal")).to_have_count(1)
    tap(shown.locator(".save-deal button"))  # the half-entered deal, with the pad's token
    expect_balances(shown, "−10", "+10")


def _tables(visitor, url, values):
    shown = visitor.shown
    visitor.open(url)

    daily = of_kind(values, "day")[0]["code"]

    def open_table(is_wanted):
        code = next(table["code"] for table in of_kind(values, "table") if is_wanted(table))
        visitor.go_home()
        _show_every_table(visitor)
        shown.locator(f".earlier a[href$='/t/{code}']").tap()
        visitor.wait_for(".table-page")

    visitor.shown.get_by_role("link", name="Back to Manille").tap()
    visitor.wait_for(MOVE)
    visitor.tap("Menu")
    expect(shown.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")
    expect(shown.get_by_label("Play my cards for me")).to_be_checked()
    visitor.tap("Close")

    open_table(lambda table: table["game"] == "minoru" and table["code"] != daily)
    expect(shown.locator(".on-horse input")).to_have_value("7")

    open_table(lambda table: table["code"] == daily)
    expect(shown.locator(".comparison")).to_contain_text("Your result")
    expect(shown.locator(".comparison")).not_to_contain_text("This was a repeat")

    open_table(lambda table: table["game"] == "bone-ace" and table["code"] != daily)
    expect(shown.get_by_role("button", name="Play again")).to_be_visible()  # only for the host
    shown.get_by_role("button", name="Details").click()
    expect(shown.locator(".evening")).to_contain_text("Anna")
    visitor.tap("Close")

    open_table(lambda table: table["more"])
    go_on = shown.get_by_role("button", name="Go on with it")  # once the fixture is an evening old
    go_on.or_(shown.get_by_role("button", name="Show my cards")).first.wait_for()
    if go_on.is_visible():
        go_on.tap()
    for _ in "Anna", "Boris":  # each with their own token
        visitor.tap("Show my cards")
        visitor.tap("Stick")
    visitor.wait_for(".bill")
