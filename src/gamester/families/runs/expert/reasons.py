"""Why one move is better than another: what a learner can see in the cards, and what it gains."""

from gamester.bots.assessment import Valuation
from gamester.bots.expert.wording import Figure, how_often, mean_chips, percent, sentences
from gamester.core.errors import Phrase
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.families.runs.expert.contrasts import visible_difference
from gamester.families.runs.hidden_cards import nothing_is_hidden
from gamester.words.phrases import plural

_MORE_OFTEN = 3  # points in a hundred; trials cannot show a smaller gap


def explain_only_move(view: View, only: Valuation) -> Phrase:
    if not only.move.card:
        point = Phrase("You have no card that can follow.")
    elif len(view.hand) == 1:
        point = Phrase("This is your last card.")
    else:
        point = Phrase("This is the only card that you can play.")
    if only.exact:
        return sentences(point, Phrase("If both play perfectly, {result}.", result=_result(only)))
    often = how_often(only.figures["wins"])
    return sentences(point, Phrase("In trials it won the deal {how_often}.", how_often=often))


def explain_difference(view: View, better: Valuation, worse: Valuation) -> Phrase:
    gain = mean_chips("gain", better.move, better.value - worse.value)
    point = visible_difference(view, better.move, worse.move) if gain.number else None
    if better.exact:
        return sentences(point, _proved(better, worse, gain))
    return sentences(point, _in_trials(view, better, worse, gain))


def _name(move: Move) -> object:
    return move.card if move.card else Phrase("a pass")


def _result(one: Valuation) -> Figure:
    chips = round(one.value)
    if chips > 0:
        text = plural("you win {n} chip", "you win {n} chips", chips)
    elif chips < 0:
        text = plural("you lose {n} chip", "you lose {n} chips", -chips)
    else:
        text = Phrase("you break even")
    return Figure("result", one.move, chips, text)


def _proved(better: Valuation, worse: Valuation, gain: Figure) -> Phrase:
    blanks = {"good": _name(better.move), "bad": _name(worse.move), "result": _result(better)}
    if not gain.number:
        if worse.exact:
            return Phrase("If both play perfectly, {result} with {good} or {bad} alike.", **blanks)
        return Phrase(
            "If both play perfectly, {result} with {good}; {bad} may do as well.", **blanks
        )
    if worse.exact:
        return Phrase(
            "If both play perfectly, {result} with {good}; with {bad}, {other}.",
            other=_result(worse),
            **blanks,
        )
    return Phrase(
        "If both play perfectly, {result} with {good}; expect about {gain} less from {bad}.",
        gain=gain,
        **blanks,
    )


def _in_trials(view: View, better: Valuation, worse: Valuation, gain: Figure) -> Phrase:
    blanks = {"good": _name(better.move), "bad": _name(worse.move)}
    if not gain.number:
        return Phrase("In trials there was little to choose between {good} and {bad}.", **blanks)
    often, seldom = (percent("wins", each.move, each.figures["wins"]) for each in (better, worse))
    # Where the solver corrects the trials' values, it does not correct their wins.
    if often.number - seldom.number >= _MORE_OFTEN and not nothing_is_hidden(view):
        return Phrase(
            "In trials {good} won the deal {often} of the time and {bad} {seldom}, "
            "and gained {gain} more on average.",
            often=often,
            seldom=seldom,
            gain=gain,
            **blanks,
        )
    return Phrase("In trials {good} gained {gain} more than {bad} on average.", gain=gain, **blanks)
