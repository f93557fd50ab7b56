"""Why to draw or to stick: the chance of the pot, or else the Hitter's pay."""

from gamester.bots.assessment import Valuation
from gamester.bots.expert.wording import (
    Figure,
    how_often,
    mean_chips,
    percent,
    places_apart,
    sentences,
)
from gamester.core.errors import Phrase
from gamester.core.view import View
from gamester.families.counting.equilibrium import chance_of_drawing
from gamester.families.counting.showdown import DrawRules
from gamester.games._counting import DRAW, STICK, total


def explain_only_move(view: View, only: Valuation) -> Phrase:
    target = view.facts.target
    if total(view.hand, view.setup.options["ace"]) > target:
        return Phrase("You are over {target}, and can only stick.", target=target)
    often = how_often(only.figures["wins"])
    return Phrase("You have exactly {target}, which wins {often}.", target=target, often=often)


def explain_difference(view: View, better: Valuation, worse: Valuation) -> Phrase:
    rules = DrawRules.of(view.setup)
    held, gap = total(view.hand, rules.ace), better.value - worse.value
    draw, stick = (better, worse) if better.move is DRAW else (worse, better)
    if better is draw and not draw.figures["bust"]:
        return Phrase(
            "No card can take {total} over {target}, so it is safe to draw.",
            total=Figure("safe_total", DRAW, held),
            target=rules.target,
        )
    if not gap and (chance := chance_of_drawing(view)) is not None:
        return _by_equilibrium(held, chance)

    places = places_apart(100 * draw.figures["wins"], 100 * stick.figures["wins"], 0, 1)
    drawing = percent("wins", DRAW, draw.figures["wins"], places)
    sticking = percent("wins", STICK, stick.figures["wins"], places)
    blanks = {"total": held, "drawing": drawing, "sticking": sticking}
    bust = how_often(draw.figures["bust"])
    if better is stick and sticking.number > drawing.number:
        return Phrase(
            "Sticking on {total} should win {sticking} of the time, and drawing only {drawing}: "
            "the next card takes you over {bust}.",
            bust=bust,
            **blanks,
        )
    # The rest of the gap is what a Hitter is paid, and is spared paying.
    from_pot = rules.pot * (draw.figures["wins"] - stick.figures["wins"])
    gain = mean_chips("gain", DRAW, gap, places_apart(gap, 0, 1, 2))
    if better is draw and rules.hitter_bonus and from_pot < gap / 2 and gain.number:
        hitter = Phrase(
            "Drawing on {total} makes exactly {target} in {hits} of deals, "
            "and a Hitter is paid double.",
            total=held,
            target=rules.target,
            hits=percent("hitter", DRAW, draw.figures["hits"]),
        )
        return sentences(hitter, _gain_from_hitter(gain, drawing, sticking))
    if better is draw and drawing.number > sticking.number:
        return Phrase(
            "Drawing on {total} should win {drawing} of the time, and sticking only {sticking}, "
            "even though the next card takes you over {bust}.",
            bust=bust,
            **blanks,
        )
    return Phrase("On {total} there is little to choose between drawing and sticking.", total=held)


def _gain_from_hitter(gain: Figure, drawing: Figure, sticking: Figure) -> Phrase:
    blanks = {"gain": gain, "drawing": drawing, "sticking": sticking}
    if drawing.number < sticking.number:
        return Phrase(
            "So it gains {gain} more than sticking on average, although it wins less often: "
            "{drawing} against {sticking}.",
            **blanks,
        )
    if drawing.number > sticking.number:
        return Phrase(
            "It also wins more often than sticking, {drawing} against {sticking}, "
            "and gains {gain} more on average.",
            **blanks,
        )
    return Phrase("So it gains {gain} more than sticking on average.", gain=gain)


def _by_equilibrium(held: int, chance_of_drawing: float) -> Phrase:
    if 0 < chance_of_drawing < 1:
        return Phrase(
            "Drawing and sticking on {total} are equally good here. A perfect player does each "
            "some of the time, so as to be hard to read.",
            total=held,
        )
    if chance_of_drawing:
        return Phrase(
            "Against a perfect opponent, drawing on {total} is at least as good as sticking.",
            total=held,
        )
    return Phrase(
        "Against a perfect opponent, sticking on {total} is at least as good as drawing.",
        total=held,
    )
