"""The One-and-Thirty family: what each total is worth against the others, and when to stick.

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
from gamester.families.counting.totals import BUST, Finish, ValueCounts, paths, sticking_at
from gamester.games._counting import VALUES, Counting
from gamester.games.bone_ace import BoneAce

_WIDEST_MARGIN = 10  # no card can bust a total further than this from the target
_ROUNDS_OF_REPLIES = 150


class Terms(NamedTuple):
    """All of a setup that bears on drawing."""

    players: int
    target: int
    cards_each: int
    ace: int
    pack: ValueCounts
    pot: int  # once the Bone, if any, has been paid
    for_a_hitter: int  # from each of the others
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
    def sticking_points(self) -> range:
        return range(max(1, self.target - _WIDEST_MARGIN), self.target + 1)


@lru_cache(maxsize=64)
def _value_counts(cards: tuple[Card, ...], ace: int) -> ValueCounts:
    return tuple(Counter(VALUES[ace][card] for card in cards).items())


class Prospects(NamedTuple):
    """By final total, as in a `Finish`."""

    wins: Sequence[float]
    values: Sequence[float]


def prospects(terms: Terms, elder: Sequence[Finish], younger: Sequence[Finish]) -> Prospects:
    """The chance of the pot, and the mean gain, of ending on each total against these rivals."""
    wins = [1.0] * (terms.target + 1)
    for finish in elder:
        wins = list(map(mul, wins, accumulate(finish, initial=0.0)))
    for finish in younger:
        wins = list(map(mul, wins, accumulate(finish)))
    wins[BUST] = 0.0 if younger else prod(finish[BUST] for finish in elder)

    rival_hits = 1 - prod(1 - finish[-1] for finish in (*elder, *younger))
    values = [terms.pot * chance - terms.for_a_hitter * rival_hits for chance in wins]
    values[-1] = wins[-1] * (terms.pot + terms.players * terms.for_a_hitter) - terms.for_a_hitter
    return Prospects(wins, values)


def best_replies(terms: Terms, enough: int) -> list[int]:
    """Where each seat, from eldest, should stick if all the others stick at `enough`."""
    table = [_finishes(terms)[enough]] * terms.players
    return [_best_reply(terms, table, place) for place in range(terms.players)]


@lru_cache(maxsize=64)
def best_play(terms: Terms) -> tuple[int, ...]:
    """About where each seat should stick among good players, who may vary it by a point.

    Each seat in turn answers the average of all that the others have tried (fictitious play).
    """
    finishes = _finishes(terms)
    table = [finishes[terms.target]] * terms.players
    habits = [0.0] * terms.players
    for rounds in range(_ROUNDS_OF_REPLIES):
        weight = 2 / (rounds + 2)  # later replies count for more, so the first guess fades
        for place, so_far in enumerate(table):
            reply = _best_reply(terms, table, place)
            habits[place] += weight * (reply - habits[place])
            table[place] = tuple(
                old + weight * (new - old) for old, new in zip(so_far, finishes[reply], strict=True)
            )
    return tuple(map(round, habits))


def _best_reply(terms: Terms, table: Sequence[Finish], place: int) -> int:
    values = prospects(terms, table[:place], table[place + 1 :]).values
    finishes = _finishes(terms)
    # Of equally good totals the highest is the natural one: drawing there costs nothing.
    return max(reversed(finishes), key=lambda n: round(sum(map(mul, finishes[n], values)), 9))


@lru_cache(maxsize=64)
def _finishes(terms: Terms) -> dict[int, Finish]:
    ways = paths(terms.target, terms.cards_each, terms.pack)
    if terms.instant_win and (at_once := ways.dealt.get(terms.target)):
        # Nobody has a choice to make in a deal in which such a hand was dealt.
        rest = 1 - at_once
        ways = ways._replace(
            dealt={t: chance / rest for t, chance in ways.dealt.items() if t != terms.target},
            steps={step: chance / rest for step, chance in ways.steps.items()},
        )
    return {enough: sticking_at(ways, enough) for enough in terms.sticking_points}
