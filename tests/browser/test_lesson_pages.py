"""The guided deals, by their real controls, under a path prefix and on plain HTTP."""

import pytest
from browser.axe import audit
from browser.chromium import PARTY_HOST, SMALL_PHONE, TV
from browser.lesson_steps import give_answer, shorten_pauses, wait_for_step
from browser.slow_fetch import SLOW_REQUESTS
from browser.table_client import press
from browser.test_accessibility import OFF_SCREEN
from playwright.sync_api import expect
from serving import serve

from gamester.lessons import lesson_for


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    arguments = "--public-url", f"http://{PARTY_HOST}:{{port}}/games"
    with serve(tmp_path_factory.mktemp("lessons"), *arguments) as server:
        yield f"http://{PARTY_HOST}:{server.port}/games"


@pytest.fixture
def learn(site, new_device):
    def opened(game, size=SMALL_PHONE, language="en"):
        page = new_device(size, locale=language)
        shorten_pauses(page)
        page.goto(f"{site}/learn/{game}")
        wait_for_step(page, 0)
        return page

    return opened


def go_through(page, answers):
    for place, answer in enumerate(answers):
        wait_for_step(page, place)
        assert page.evaluate(OFF_SCREEN) == []
        give_answer(page, answer)


def answers_of(game):
    return [step.answer for step in lesson_for(game, "en").steps]


@pytest.mark.parametrize(
    ("game", "language"), [("minoru", "ru"), ("speculant", "ru"), ("manille", "en")]
)
def test_to_the_end_on_the_smallest_phone(learn, game, language):
    page = learn(game, language=language)
    go_through(page, answers_of(game))
    expect(page.locator(".ending li")).to_have_count(len(lesson_for(game, language).recap))


def test_from_the_list_by_keyboard_to_a_game_against_bots(site, new_device):
    page = new_device(TV)
    shorten_pauses(page)
    page.goto(f"{site}/learn")
    audit(page, ".game")
    page.get_by_role("link", name="Hannikin").press("Enter")
    for place, answer in enumerate(answers_of("hannikin")):
        wait_for_step(page, place)
        wanted = page.locator(f"[data-move='{answer}']" if answer else "[data-go-on]")
        expect(wanted).not_to_have_attribute("aria-disabled", "true")
        for _ in range(8 if place == 0 else 3):
            if not wanted.evaluate("control => control === document.activeElement"):
                page.keyboard.press("Tab")
        expect(wanted).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Now you can teach it")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("Exactly 15! That is called a Hitter.")
    audit(page, ".ending")
    rules = page.get_by_role("link", name="Read the full rules")
    expect(rules).to_have_attribute("href", "/games/rules/hannikin")
    press(page, "Play against bots")
    expect(page.locator(".table-page[data-screen=play] h1")).to_have_text("Hannikin")
    page.goto(f"{site}/learn")
    expect(page.locator(".game:has(.completed) h2")).to_have_text("Hannikin")


def test_a_wrong_move_going_back_and_a_change_of_language(learn):
    page = learn("comet")
    hand = page.locator(".hand .card")
    go_through(page, ["", "play KC"])
    expect(page.locator(".advice")).to_contain_text("That would leave")
    expect(hand).to_have_count(12)
    audit(page, ".advice")

    give_answer(page, "play JC")
    wait_for_step(page, 2)
    expect(page.locator(".advice")).to_have_count(0)
    page.get_by_role("link", name="Русский").click()
    expect(page.locator(".lesson-note")).to_contain_text("Король закрывает секвенцию")
    expect(hand).to_have_count(9)

    press(page, "На шаг назад")
    wait_for_step(page, 1)
    expect(hand).to_have_count(12)
    press(page, "Начать сначала")
    expect(page.locator(".titles")).to_contain_text("Шаг 1 из")


def test_going_back_in_the_middle_of_a_race(site, new_device):
    page = new_device()
    page.goto(f"{site}/learn/minoru")
    go_through(page, answers_of("minoru")[:4])
    page.locator(".lane .turned .card").first.wait_for()
    press(page, "One step back")
    wait_for_step(page, 3)
    expect(page.locator(".slip")).to_be_visible()
    expect(page.locator(".lane .turned .card")).to_have_count(0)


def test_a_lost_connection_loses_nothing(learn):
    page = learn("bone-ace")
    page.route("**/ui/lessons/*", lambda route: route.abort(), times=1)
    give_answer(page, "")
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    give_answer(page, "")
    wait_for_step(page, 1)


def fail_once(page):
    page.route("**/ui/lessons/*", lambda route: route.abort(), times=1)


def try_again(page):
    expect(page.locator(".lesson-note [role=alert]")).to_contain_text("The server does not answer")
    page.get_by_role("button", name="Try again").tap()


def test_a_failed_load_can_be_tried_again_from_the_same_step(site, new_device):
    page = new_device(SMALL_PHONE, has_touch=True)
    page.add_init_script(SLOW_REQUESTS)
    fail_once(page)
    page.goto(f"{site}/learn/hannikin")
    try_again(page)
    go_through(page, answers_of("hannikin")[:1])
    wait_for_step(page, 1)
    fail_once(page)
    page.reload()
    try_again(page)
    wait_for_step(page, 1)


def test_a_failed_step_back_in_a_race_leaves_a_way_on(site, new_device):
    page = new_device(has_touch=True)
    page.goto(f"{site}/learn/minoru")
    go_through(page, answers_of("minoru")[:4])
    page.locator(".lane .turned .card").first.wait_for()
    fail_once(page)
    page.get_by_role("button", name="One step back").tap()
    try_again(page)
    wait_for_step(page, 4)


def test_answers_that_no_longer_fit_start_the_lesson_again(learn):
    page = learn("hannikin")
    page.evaluate("""localStorage.setItem("gamester/games:lesson:hannikin",
        JSON.stringify({answers: [["bid 3"]], at: Date.now()}))""")
    page.reload()
    wait_for_step(page, 0)


def test_each_lesson_keeps_its_place_for_weeks(site, learn):
    page = learn("hannikin")
    go_through(page, answers_of("hannikin")[:2])
    wait_for_step(page, 2)
    page.goto(f"{site}/learn/comet")
    go_through(page, answers_of("comet")[:1])
    wait_for_step(page, 1)
    page.add_init_script("{ const now = Date.now; Date.now = () => now() + 20 * 86400e3; }")
    for game, step in ("hannikin", 2), ("comet", 1):
        page.goto(f"{site}/learn/{game}")
        wait_for_step(page, step)


def test_the_recap_outlasts_a_change_of_language_but_a_link_starts_afresh(site, learn):
    page = learn("hannikin")
    answers = answers_of("hannikin")
    go_through(page, answers)
    page.locator(".ending").wait_for()
    page.get_by_role("link", name="Русский").click()
    expect(page.locator("html[lang=ru] .ending")).to_be_visible()
    page.reload()
    page.locator(".ending").wait_for()
    page.goto(f"{site}/learn/hannikin")
    wait_for_step(page, 0)
