"""WebKit and Firefox: a deal of each family through the real controls, and the static site."""

from contextlib import suppress

import pytest
from browser.aiming import TAKE_AIM
from browser.table_client import MOVE, NAMES, TableClient
from browser.webdriver import click, find_all, firefox, wait_for, wait_until, webkit
from selenium.webdriver import ActionChains
from selenium.webdriver.support.select import Select
from site_hosting import built_site, serve_files

# For each family, a game and the parts that a browser with too little CSS would draw at no size.
FAMILIES = {
    "minoru": ".runner .horse, .lane .turned",
    "speculant": ".lot .card",
    "one-and-thirty": ".stock .card, .hand .card",
    "manille": ".run .card, .hand .card",
}
_SIZES = """return [...document.querySelectorAll(arguments[0])]
    .map(each => each.getBoundingClientRect())
    .flatMap(({ width, height }) => [width, height])"""
_RECORD_ERRORS = """window.errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));"""
# No pauses, and no countdown that could act in the browser's place.
_PACE = """
waits = ("bidding", "bill", "away", "idle", "host", "lease")
paces.PACES["relaxed"] = paces.Pace(**dict.fromkeys(waits, 3600))"""
SEAT = 2  # the browser's

pytestmark = [pytest.mark.shipped_scripts, pytest.mark.server(prelude=_PACE)]


@pytest.fixture(scope="module", params=[webkit, firefox])
def driver(request):
    with request.param() as started:
        started.set_window_size(500, 900)
        yield started


def press_a_move(driver, game):
    """Whether there was one to press."""
    if find_all(driver, ".slip") and not find_all(driver, ".choice[aria-pressed=true]"):
        click(driver, ".on-horse .choice")
    moves = find_all(driver, MOVE)
    if not moves:
        return False
    assert min(driver.execute_script(_SIZES, FAMILIES[game])) > 15
    # The top left corner shows even when other cards cover the rest.
    size = moves[-1].size
    corner = 10 - size["width"] // 2, 10 - size["height"] // 2
    driver.execute_script(TAKE_AIM)
    pointer = ActionChains(driver, duration=0)
    pointer.move_to_element_with_offset(moves[-1], *corner).click().perform()
    return True


def play_turn(driver, table, state):
    """The browser moves through its controls, and the others over HTTP. Whether it pressed any."""
    others = [seat for seat in state["to_act"] if seat != SEAT]
    pressed = False

    def moved():
        nonlocal pressed
        if table.state()["version"] != state["version"]:
            return True
        if not others:
            pressed |= press_a_move(driver, table.game)
        elif legal := table.state(others[0])["legal"]:
            with suppress(AssertionError):  # a forced move may have played itself meanwhile
                table.play(others[0], legal[-1])
        return False

    wait_until(driver, moved, f"a move by one of {state['to_act']}")
    return pressed


def play_deal(driver, table, number):
    """Play as far as the bill. Whether the browser had a move to make."""
    if number > 1:
        click(driver, "[data-ready]")
        table.all_ready()
    wait_until(driver, lambda: table.state()["view"]["deal_number"] == number, "the deal")
    pressed = False
    while (state := table.state())["to_act"]:
        pressed |= play_turn(driver, table, state)
    wait_for(driver, ".bill")
    return pressed


@pytest.mark.parametrize("game", FAMILIES)
def test_a_deal_is_played_from_the_invitation_to_the_bill(server, driver, game):
    options = {"minoru": {"bank_term": 1}, "manille": {"target": 10_000}}.get(game, {})
    table = TableClient(server, game, NAMES[:SEAT], deals=20, **options)
    driver.get(f"{server.url}/t/{table.code}?lang=en")
    driver.execute_script(_RECORD_ERRORS)
    name = wait_for(driver, ".name-form input")
    name.clear()
    name.send_keys("Zoe")
    click(driver, ".name-form button")
    wait_for(driver, ".lobby")
    table.post("start")

    # The browser may hold the bank, or get no turn; then another deal is played.
    assert any(play_deal(driver, table, number) for number in range(1, 20))

    balance = table.state()["view"]["balances"][SEAT]
    shown = wait_for(driver, ".own .chip-count [aria-hidden]").get_property("textContent")
    assert int(shown.replace("−", "-")) == balance
    assert driver.execute_script("return errors") == []


def enter_page(driver, selector):
    """Into the frame of the page that has this, as soon as it is shown."""
    script = """const frame = document.querySelector(".site-page.shown");
        return frame?.contentDocument.querySelector(arguments[0]) && frame;"""
    driver.switch_to.default_content()
    frame = wait_until(driver, lambda: driver.execute_script(script, selector), selector)
    driver.switch_to.frame(frame)


def test_on_the_site_a_deal_is_begun_online_and_finished_offline(driver, tmp_path_factory):
    with serve_files(built_site(tmp_path_factory)) as site:
        driver.get(f"{site}?lang=en")
        wait_for(driver, "html[data-offline=ready]")
        enter_page(driver, ".home")
        click(driver, "button[data-game=manille]")
        click(driver, "dialog summary", "Rules, length and bots")
        for menu in map(Select, find_all(driver, "dialog select")):
            if "brisk" in (each.get_property("value") for each in menu.options):
                menu.select_by_value("brisk")
        click(driver, "dialog button", "Play against bots")
        enter_page(driver, ".table-page")
        wait_until(driver, lambda: press_a_move(driver, "manille"), "a move")
    driver.get(driver.current_url)  # Firefox's driver refreshes past the service worker
    enter_page(driver, ".table-page")

    def has_ended():
        press_a_move(driver, "manille")
        return find_all(driver, ".bill")

    wait_until(driver, has_ended, "the bill")
