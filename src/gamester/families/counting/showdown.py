"""What each total is worth against the others, and when to stick.

The hands are taken to be independent, though they come from one pack.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import prod
from operator import mul
from typing import NamedTuple, Self

from gamester.core.cards import Card
from gamester.core.setup import Setup
from gamester.families.counting.totals import BUST, FinalTotals, ValueCounts, paths, sticking_at
from gamester.games._counting import VALUES, Counting
from gamester.games.bone_ace import BoneAce

_MAX_MARGIN = 10  # no card can bust a total further than this from the target
_ITERATIONS = 150


class DrawRules(NamedTuple):
    """The parts of a setup that affect whether to draw. Hashable, as a key for caches."""

    players: int
    target: int
    cards_each: int
    ace: int
    pack: ValueCounts
    pot: int  # once the Bone, if any, has been paid
    hitter_bonus: int  # from each of the others
    instant_win: bool

    @classmethod
    def of(cls, setup: Setup) -> Self:
        game, options, players = setup.game, setup.options, len(setup.players)
        assert issubclass(game, Counting)
        has_bone = issubclass(game, BoneAce)
        return cls(
            players,
            game.target,
            game.cards_each,
            options["ace"],
            _value_counts(setup.cards, options["ace"]),
            players * options["stake"] // (2 if has_bone and options["bone"] == "half" else 1),
            options["stake"] * options["hitter_double"],
            options["instant_win"],
        )

    @property
    def thresholds(self) -> range:
        return range(max(1, self.target - _MAX_MARGIN), self.target + 1)


@lru_cache(maxsize=64)
def _value_counts(cards: tuple[Card, ...], ace: int) -> ValueCounts:
    return tuple(Counter(VALUES[ace][card] for card in cards).items())


class Prospects(NamedTuple):
    """By final total, as in a `FinalTotals`."""

    wins: Sequence[float]
    values: Sequence[float]


def prospects(
    rules: DrawRules, elder: Sequence[FinalTotals], younger: Sequence[FinalTotals]
) -> Prospects:
    """The chance of the pot, and the mean gain, of ending on each total against these rivals."""
    wins = [1.0] * (rules.target + 1)
    for finish in elder:
        wins = list(map(mul, wins, accumulate(finish, initial=0.0)))
    for finish in younger:
        wins = list(map(mul, wins, accumulate(finish)))
    wins[BUST] = 0.0 if younger else prod(finish[BUST] for finish in elder)

    rival_hits = 1 - prod(1 - finish[-1] for finish in (*elder, *younger))
    values = [rules.pot * chance - rules.hitter_bonus * rival_hits for chance in wins]
    values[-1] = wins[-1] * (rules.pot + rules.players * rules.hitter_bonus) - rules.hitter_bonus
    return Prospects(wins, values)


def best_replies(rules: DrawRules, threshold: int) -> list[int]:
    """Where each seat, from eldest, should stick if all the others stick at `threshold`."""
    table = [_finishes(rules)[threshold]] * rules.players
    return [_best_reply(rules, table, place) for place in range(rules.players)]


@lru_cache(maxsize=64)
def best_play(rules: DrawRules) -> tuple[int, ...]:
    """About where each seat should stick among good players, who may vary it by a point.

    Fictitious play: each seat in turn best-responds to the average of the others so far.
    """
    finishes = _finishes(rules)
    table = [finishes[rules.target]] * rules.players
    thresholds = [0.0] * rules.players
    for rounds in range(_ITERATIONS):
        weight = 2 / (rounds + 2)  # later replies count for more, so the first guess fades
        for place, so_far in enumerate(table):
            reply = _best_reply(rules, table, place)
            thresholds[place] += weight * (reply - thresholds[place])
            table[place] = tuple(
                old + weight * (new - old) for old, new in zip(so_far, finishes[reply], strict=True)
            )
    return tuple(map(round, thresholds))


def _best_reply(rules: DrawRules, table: Sequence[FinalTotals], place: int) -> int:
    values = prospects(rules, table[:place], table[place + 1 :]).values
    finishes = _finishes(rules)
    # Of equally good totals the highest is the natural one: drawing there costs nothing.
    return max(reversed(finishes), key=lambda n: round(sum(map(mul, finishes[n], values)), 9))


@lru_cache(maxsize=64)
def _finishes(rules: DrawRules) -> dict[int, FinalTotals]:
    ways = paths(rules.target, rules.cards_each, rules.pack)
    if rules.instant_win and (at_once := ways.dealt.get(rules.target)):
        # Nobody has a choice to make in a deal in which such a hand was dealt.
        rest = 1 - at_once
        ways = ways._replace(
            dealt={t: chance / rest for t, chance in ways.dealt.items() if t != rules.target},
            steps={step: chance / rest for step, chance in ways.steps.items()},
        )
    return {threshold: sticking_at(ways, threshold) for threshold in rules.thresholds}
