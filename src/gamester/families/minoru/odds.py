"""Minoru: every bet, and the banker's side."""

from collections.abc import Mapping

from gamester.analysis.odds import OddsCalculator
from gamester.analysis.odds.table import Figures, FigureTable, number, percent
from gamester.families.minoru.chances import BetOdds, minoru_odds
from gamester.families.minoru.variants import is_modelled
from gamester.games.minoru import COLOUR, COLOURS, HORSES, ODDS
from gamester.words import Words


class MinoruOdds(OddsCalculator):
    applies_to = staticmethod(is_modelled)

    def figures(self) -> Figures:
        setup = self.setup
        odds = minoru_odds(setup.options)
        bets = odds.bets
        best = [max(kind, key=lambda on: bets[on].gain) for kind in (HORSES, COLOURS)]
        # Each strategy, as how often it stakes the most on each bet.
        strategies = {
            "best_bets": {on: 1.0 for on in best if bets[on].gain > 0},
            "any_horse": dict.fromkeys(HORSES, 1 / len(HORSES)),
            "any_colour": dict.fromkeys(COLOURS, 1 / len(COLOURS)),
            "worst_horse": {min(HORSES, key=lambda on: bets[on].gain): 1.0},
        }
        stakes = setup.options["max_stake"] * (len(setup.players) - 1)
        return {
            "sampled": odds.sampled,
            **({"races": odds.races} if odds.sampled else {}),
            "bets": {
                on: bet._asdict() if odds.sampled else {"win": bet.win, "gain": bet.gain}
                for on, bet in bets.items()
            },
            "banker": {
                name: _banker_gain(strategy, bets, stakes) for name, strategy in strategies.items()
            },
        }

    @classmethod
    def tables(cls, figures: Figures, words: Words) -> list[FigureTable]:
        return [_bets(figures, words), _banker(figures, words)]


def _banker_gain(
    strategy: Mapping[str, float], bets: Mapping[str, BetOdds], stakes: int
) -> Figures:
    figures = {
        "on": [*strategy],
        "gain": stakes * sum(-strategy[on] * bets[on].gain for on in strategy),
    }
    # The bets' errors are not independent, so their widths are added: that errs on the safe side.
    if ci95 := stakes * sum(strategy[on] * bets[on].gain_ci95 for on in strategy):
        figures["gain_ci95"] = ci95
    return figures


def _bets(figures: Figures, words: Words) -> FigureTable:
    steps = dict(zip(HORSES, map(str, figures["options"]["steps"]), strict=True))
    return FigureTable(
        words.say_as("odds", "The bets"),
        [
            words.say_as("odds", "Bet"),
            words.say_as("odds", "Steps"),
            words.say_as("odds", "Pays"),
            words.say_as("odds", "Wins"),
            words.say_as("odds", "Mean gain"),
        ],
        [
            [
                _name(on, words),
                steps.get(on, ""),
                words.say_as("odds", "{odds} to 1", odds=ODDS[on]),
                percent(words, bet["win"], bet.get("win_ci95")),
                percent(words, bet["gain"], bet.get("gain_ci95"), signed=True),
            ]
            for on, bet in figures["bets"].items()
        ],
        [
            words.say("The mean gain is a share of the stake. What a bet gains, the banker loses."),
            _method(figures, words),
        ],
    )


def _banker(figures: Figures, words: Words) -> FigureTable:
    banker = figures["banker"]

    def named(strategy: str) -> str:
        return words.all_of(_name(on, words) for on in banker[strategy]["on"])

    labels = {
        "best_bets": words.say("The best bets: {bets}", bets=named("best_bets"))
        if banker["best_bets"]["on"]
        else words.say("Nothing, as no bet gains"),
        "any_horse": words.say("A horse at random"),
        "any_colour": words.say("A colour at random"),
        "worst_horse": words.say("The worst horse: {horse}", horse=named("worst_horse")),
    }
    note = words.say(
        "In chips a race, when every bet is of {stake}. Bettors: {bettors}.",
        stake=figures["options"]["max_stake"],
        bettors=figures["players"] - 1,
    )
    return FigureTable(
        words.say("The banker's side"),
        [words.say("If everyone backs"), words.say("The banker gains")],
        [
            [labels[strategy], number(words, side["gain"], side.get("gain_ci95"), signed=True)]
            for strategy, side in banker.items()
        ],
        [note, _method(figures, words)],
    )


def _method(figures: Figures, words: Words) -> str:
    if not figures["sampled"]:
        return words.say("These figures are exact.")
    return words.plural(
        "Sampled from {n} race; ± is the 95% interval.",
        "Sampled from {n} races; ± is the 95% interval.",
        figures["races"],
    )


def _name(on: str, words: Words) -> str:
    names = {
        "black": (words.say_as("colour", "Black"), words.say("Black {odds}", odds=ODDS[on])),
        "red": (words.say_as("colour", "Red"), words.say("Red {odds}", odds=ODDS[on])),
    }
    colour, horse = names[COLOUR.get(on, on)]
    return horse if on in HORSES else colour
