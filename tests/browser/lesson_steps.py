"""Going through a guided deal by its real controls."""

from gamester.games.minoru import COLOURS, HORSES

_SHORT_PAUSES = """const usual = setTimeout;
    window.setTimeout = (task, ms = 0, ...more) =>
        usual(task, ms < 5000 ? ms / 100 : ms, ...more);"""


def shorten_pauses(page):
    """The lesson's pauses are for people. A passing message keeps its time, or it may be missed."""
    page.add_init_script(_SHORT_PAUSES)


def wait_for_step(page, place):
    page.locator(f".lesson[data-step='{place}']:not([data-phase=watching])").wait_for()


def give_answer(page, answer):
    *bets, move = answer.split(", ")
    for bet in bets:
        _, on, stake = bet.split()
        kind, targets = ("horse", HORSES) if on in HORSES else ("colour", COLOURS)
        page.locator(f".on-{kind} .choice").nth(targets.index(on)).click()
        page.locator(f".on-{kind} input").fill(stake)
    control = f"[data-move='{move}']:not([aria-disabled=true])" if move else "[data-go-on]"
    # A card in a hand shows only its corner.
    page.locator(control).click(position={"x": 8, "y": 8})
