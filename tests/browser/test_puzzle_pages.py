"""Solving puzzles by touch, and what the device remembers of them."""

from browser.aiming import double_tap
from browser.chromium import SMALL_PHONE
from browser.site_visitor import Visitor
from browser.slow_fetch import SLOW_REQUESTS
from playwright.sync_api import expect
from site_hosting import joined_site, serve_files

from gamester.bots.solver import solve
from gamester.puzzles import PLAYER, all_puzzles
from gamester.words import words_in

FIRST, SECOND = all_puzzles()[:2]
COUNTS = "importStatic('shared/saved/puzzle-progress.js').then(module => module.puzzleCounts())"


def choices(puzzle):
    """The player's moves in the best line, without the forced ones."""
    match = puzzle.start(words_in("en"))
    for seat, move in solve(match).line:
        if seat == PLAYER and len(match.legal_moves(seat)) > 1:
            yield move
        match.play(seat, move)


def play(page, move):
    page.locator(f'[data-move="{move}"][aria-disabled=false]').tap(position={"x": 9, "y": 9})


def reaches(page, outcome):
    page.locator(f"[data-outcome={outcome}]:not([data-watching])").wait_for()


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).tap()


def test_from_the_home_page_to_a_first_try_and_then_a_refutation(server, new_device):
    page = new_device(SMALL_PHONE, has_touch=True)
    page.goto(server.url)
    page.get_by_role("link", name="Daily puzzle").tap()
    page.locator("[data-outcome=playing]").wait_for()
    page.get_by_role("link", name="All puzzles").tap()
    page.get_by_role("link", name="Solve puzzle 1", exact=True).tap()
    opposing = FIRST.start(words_in("en")).deal.hands[1 - PLAYER]
    expect(page.locator(".seats .tile:visible")).to_have_count(len(opposing))
    for move in choices(FIRST):
        play(page, move)
    expect(page.locator(".words")).to_contain_text("At the first try.")

    tap(page, "Next puzzle")
    expect(page.locator("h1")).to_have_text("Puzzle 2")
    legal = SECOND.start(words_in("en")).legal_moves(PLAYER)
    play(page, next(move for move in legal if move != SECOND.answer))
    reaches(page, "refuted")
    expect(page.locator(".words")).to_contain_text("North goes out first")
    tap(page, "Try again")
    for move in choices(SECOND):
        play(page, move)
    reaches(page, "solved")
    assert page.evaluate(COUNTS) == {"solved": 2, "firstTry": 1}
    page.get_by_role("link", name="All puzzles").tap()
    expect(page.get_by_role("link", name="Puzzle 2: solved later")).to_be_visible()
    expect(page.get_by_role("link", name="Solve puzzle 3", exact=True)).to_be_visible()


def test_a_theme_lasts_to_the_next_puzzle_and_a_shown_answer_solves_nothing(server, new_device):
    first, second, *_ = (each for each in all_puzzles() if "as-a-nine" in each.themes)
    page = new_device(has_touch=True)
    page.goto(f"{server.url}/puzzles")
    page.get_by_label("Theme").select_option("as-a-nine")
    page.get_by_role("link", name=f"Solve puzzle {first.number}").tap()
    reaches(page, "playing")
    expect(page.locator("main")).not_to_contain_text("as a nine")
    tap(page, "Show the answer")
    reaches(page, "shown")
    assert page.evaluate(COUNTS) == {"solved": 0, "firstTry": 0}
    tap(page, "Next puzzle")
    expect(page.locator("h1")).to_have_text(f"Puzzle {second.number}")


def test_a_double_tap_a_lost_reply_and_a_change_of_language_lose_nothing(server, new_device):
    puzzle = next(each for each in all_puzzles() if len(list(choices(each))) > 1)
    page = new_device(has_touch=True)
    page.add_init_script(SLOW_REQUESTS)
    page.goto(f"{server.url}/puzzles/{puzzle.number}")
    reaches(page, "playing")
    page.route("**/ui/puzzles/*", lambda route: route.abort(), times=1)
    play(page, puzzle.answer)
    expect(page.locator(".toast")).to_contain_text("does not answer")
    lead = page.locator(f'[data-move="{puzzle.answer}"][aria-disabled=false]')
    double_tap(lead, position={"x": 9, "y": 9})
    expect(page.locator(".words")).to_contain_text("You are still winning.")
    page.get_by_role("link", name="Русский").tap()
    expect(page.locator(".words")).to_contain_text("Выигрыш по-прежнему ваш.")
    assert "puzzle-result" not in page.evaluate("Object.keys(localStorage).join()")


def test_on_the_static_site(tmp_path_factory, new_device):
    first, second, *_ = (each for each in all_puzzles() if each.level == 2)
    visitor = Visitor(new_device(has_touch=True, locale="ru", service_workers="block"))
    with serve_files(joined_site(tmp_path_factory)) as url:
        visitor.page.goto(f"{url}ru/puzzles/")
        visitor.shown.get_by_label("Трудность").select_option("2")
        visitor.tap(f"Решать задачу {first.number}", role="link")
        for move in choices(first):
            play(visitor.shown, move)
        visitor.wait_for("[data-outcome=solved]")
        visitor.page.reload()
        visitor.tap("Следующая задача")
        expect(visitor.shown.locator("h1")).to_have_text(f"Задача {second.number}")
        assert second.id in visitor.page.url
