"""Why one bet is better than another: how often it wins for its odds, or else its stake."""

from collections.abc import Mapping

from gamester.bots.assessment import Valuation
from gamester.bots.expert.wording import Figure, mean_chips, percent, places_apart, sentences
from gamester.core.errors import Phrase
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.families.minoru.chances import BetOdds, minoru_odds
from gamester.families.minoru.move_names import HORSE_NAMES
from gamester.games.minoru import DONE, HORSES, ODDS

_NAMES = HORSE_NAMES | {"black": Phrase("Black"), "red": Phrase("Red")}


def explain_difference(view: View, better: Valuation, worse: Valuation) -> Phrase:
    odds = minoru_odds(view.setup.options).bets
    gains = {each.move: _mean_gain(each.move, odds) for each in (better, worse)}
    places = places_apart(gains[better.move], gains[worse.move], 1, 2)
    high, low = (mean_chips("mean", move, gain, places) for move, gain in gains.items())
    gap = better.value - worse.value
    on, other = better.move.target, worse.move.target
    if high.number == low.number and not round(gap, 1):
        bet, mean = (worse.move, low) if other else (better.move, high)
        return sentences(_bet(bet, odds, mean), Phrase("Another choice is just as good."))
    gain = mean_chips("gain", better.move, gap, places_apart(gap, 0, 1, 2))
    if not gain.number and (on in HORSES) != (other in HORSES):
        return Phrase("You may back both a horse and a colour, and the order makes no difference.")
    if high.number <= low.number:
        return Phrase(
            "You may back both a horse and a colour. With the best bet that is then still open, "
            "the better choice gains {gain} more on average.",
            gain=gain,
        )
    if worse.move is DONE:
        return _bet(better.move, odds, high)
    if better.move is DONE:
        none_gains = all(_mean_gain(move, odds) <= 0 for move in view.legal_moves)
        opening = Phrase("No bet that is open to you gains on average.") if none_gains else None
        return sentences(opening, _bet(worse.move, odds, low))
    if on == other:
        return sentences(_bet(better.move, odds, high), _other_stake(worse.move, low))
    return sentences(_bet(better.move, odds, high), _bet(worse.move, odds, low))


def _mean_gain(move: Move, odds: Mapping[str, BetOdds]) -> float:
    return move.amount * odds[move.target].gain if move.target and move.amount else 0.0


def _bet(bet: Move, odds: Mapping[str, BetOdds], mean: Figure) -> Phrase:
    on = bet.target
    assert on
    wins = percent("race_wins", bet, odds[on].win, 1)
    blanks = {"on": _NAMES[on], "wins": wins, "odds": ODDS[on], "stake": bet.amount, "mean": mean}
    if odds[on].gain < 0:
        return Phrase(
            "{on} wins {wins} of races, too few for odds of {odds} to 1, "
            "so a stake of {stake} loses {mean} on average.",
            **blanks,
        )
    return Phrase(
        "{on} wins {wins} of races and pays {odds} to 1, "
        "so a stake of {stake} gains {mean} on average.",
        **blanks,
    )


def _other_stake(bet: Move, mean: Figure) -> Phrase:
    if mean.number < 0:
        return Phrase("A stake of {stake} loses more: {mean}.", stake=bet.amount, mean=mean)
    return Phrase("A stake of {stake} gains less: {mean}.", stake=bet.amount, mean=mean)
