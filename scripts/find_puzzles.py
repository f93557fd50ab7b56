"""Finds the Manille puzzles and writes their file. The same seed gives the same file.

A puzzle is a lead that wins where every other loses, and that `casual` misses. Most are random
endings. Those almost never allow an opera, so operas come from hands of long sequences.

Difficulty is how many tries random choices would need to keep the win along the solver's line.
An id is a hash of the two hands, so it can never come to mean another position.
"""

import argparse
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import islice
from pathlib import Path
from sys import maxsize
from typing import NamedTuple

import gamester
from gamester.bots.solver import solve
from gamester.core.cards import KING, PACK, Card
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.families.runs.puzzles import PUZZLE_FILE
from gamester.families.runs.puzzles.line import play_line
from gamester.families.runs.puzzles.notation import (
    deal_hand,
    play_forced_moves,
    position_id,
    write_position,
)
from gamester.families.runs.puzzles.themes import themes_of
from gamester.families.runs.solver.choices import Choice, search_for
from gamester.families.runs.solver.manille import InSuit
from gamester.families.runs.solver.search import Budget, OutOfBudget, Search
from gamester.games._runs import NINE, PLAY
from gamester.games.manille import Manille
from gamester.puzzles import PLAYER

Shape = tuple[str, ...]

SUITS = [PACK[first : first + KING] for first in range(0, len(PACK), KING)]
NINE_SUIT = NINE // KING
NAMES = "South", "North"
HAND = len(PACK) // 2
CARDS_HELD = range(4, 13)
FEWEST_OPPOSING_CARDS = 3
CASUAL_SEEDS = range(8)
DEAL_TRIES = 200
MOST_STEPS = 20_000  # so that a phone answers any move at once


class Ending(NamedTuple):
    position: str
    match: Match


class Group(NamedTuple):
    size: int
    endings: Callable[[random.Random], Iterator[Ending]]
    fewest_runs: int = 3  # in the winning line
    least_difficulty: int = 0
    theme: str | None = None


class Found(NamedTuple):
    difficulty: int
    id: str
    position: str
    lead: Card
    themes: tuple[str, ...]


def endings(
    hand: list[Card], dealer: int, choose: Callable[[Match], Move | None]
) -> Iterator[Ending]:
    """The player's leads in one deal, which goes on until `choose` has no move."""
    match = deal_hand(hand, dealer, NAMES)
    choices: list[Move] = []
    while match.to_act:
        mine, theirs = map(len, match.deal.hands)
        if mine < CARDS_HELD.start or theirs < FEWEST_OPPOSING_CARDS:
            return
        if match.to_act == [PLAYER] and mine in CARDS_HELD and not match.deal.facts().needed:
            yield Ending(write_position(hand, dealer, choices), match.copy())
        if not (move := choose(match)):
            return
        choices.append(move)
        match.play(match.to_act[0], move)
        play_forced_moves(match)


def random_ending(rng: random.Random, holder: int | None, longest: int = 8) -> Iterator[Ending]:
    """At most one ending, in which `holder` has the manille and other suits have up to `longest`.

    A run goes on until its suit is spent, so what is left of each suit is its lowest cards. They
    are shared out at random, and a deal is built only for the few endings with one winning lead.
    """
    lengths = [rng.randint(0, longest) for _ in SUITS]
    if holder is not None:
        lengths[NINE_SUIT] = rng.randint(NINE.rank, KING)
    hands: tuple[list[Card], list[Card]] = [], []
    for suit, length in zip(SUITS, lengths, strict=True):
        for card in suit[:length]:
            hands[holder if card is NINE and holder is not None else rng.getrandbits(1)].append(
                card
            )
    if len(hands[PLAYER]) in CARDS_HELD and len(hands[1 - PLAYER]) >= FEWEST_OPPOSING_CARDS:
        search = InSuit(Manille.readings["standard"], Budget())
        mine, theirs = map(search.hand, hands)
        leads = map(search.place, hands[PLAYER])
        wins = (lead for lead in leads if search.led(mine, theirs, lead, 1) > 0)
        if len(list(islice(wins, 2))) == 1:
            gone = [suit[length:] for suit, length in zip(SUITS, lengths, strict=True)]
            yield from deal_leading_to(hands[PLAYER], [run for run in gone if run], rng)


def deal_leading_to(
    held: list[Card], runs: list[Sequence[Card]], rng: random.Random
) -> Iterator[Ending]:
    """A deal in which these runs are played, and leave the player on lead with `held`."""
    gone = [card for run in runs for card in run]
    for _ in range(DEAL_TRIES if len(gone) >= HAND - len(held) else 0):
        rng.shuffle(runs)
        hand = held + rng.sample(gone, HAND - len(held))
        leaders = [run[0] in hand for run in runs]
        if [run[-1] in hand for run in runs] == [*leaders[1:], True]:
            break
    else:
        return
    leads = [PLAY[run[0]] for run in reversed(runs)]

    def choose(match: Match) -> Move | None:
        if match.deal.facts().needed:
            return match.deal.routine_move(match.to_act[0])
        return leads.pop() if leads else None

    dealer = 1 - PLAYER if leaders[0] else PLAYER
    yield from list(endings(hand, dealer, choose))[-1:]


def opera_deal(rng: random.Random) -> Iterator[Ending]:
    """Each side leads its sequences that nobody can follow, until the player has none left."""
    hand: list[Card] = []
    while len(hand) != HAND:
        hand, is_mine = [], False
        for card in PACK:
            is_mine ^= rng.random() < (0.5 if card.rank == 1 else 0.16)
            hand += [card] * is_mine

    def choose(match: Match) -> Move | None:
        [seat] = match.to_act
        if match.deal.facts().needed:
            return match.deal.routine_move(seat)
        held, other = match.deal.hands[seat], match.deal.hands[1 - seat]
        if seat != PLAYER and len(other) < HAND:
            return None
        lowest = [card for card in held if card.rank == 1 or PACK[card - 1] not in held]
        unbroken = [card for card in lowest if _is_unbroken(card, held, other)]
        leads = unbroken or (lowest if seat != PLAYER else [])
        return PLAY[rng.choice(leads)] if leads else None

    return endings(hand, PLAYER, choose)


def _is_unbroken(card: Card, held: list[Card], other: list[Card]) -> bool:
    while card in held and card.rank < KING:
        card = PACK[card + 1]
    return card not in other


def winning_moves(search: Search, match: Match) -> Iterator[Move]:
    return (move for move in match.legal_moves(PLAYER) if Choice(search, match, move).reaches(1))


def difficulty(search: Search, match: Match, line: list[tuple[int, Move]]) -> int:
    """Random choices keep the win along the line once in this many tries.

    In a run, a choice counts only if the routine move (to follow, or else to pass) loses.
    """
    match, tries = match.copy(), Fraction(1)
    for seat, move in line:
        if seat == PLAYER and (legal := len(match.legal_moves(seat))) > 1:
            wins = list(winning_moves(search, match))
            if match.deal.routine_move(seat) not in wins:
                tries *= Fraction(legal, len(wins))
        match.play(seat, move)
    return round(tries)


def as_puzzle(position: str, match: Match, group: Group) -> Found | None:
    view = match.view(PLAYER)
    search = search_for(match.setup, Budget(MOST_STEPS))
    wins = list(islice(winning_moves(search, match), 2))
    if len(wins) != 1:
        return None
    if any(gamester.bot("casual", seed=seed).choose(view) in wins for seed in CASUAL_SEEDS):
        return None
    line = solve(match).line
    played = play_line(match, line)
    if len(played.runs) < group.fewest_runs:
        return None
    themes, tries = themes_of(match, played), difficulty(search, match, line)
    if tries < group.least_difficulty or (group.theme and group.theme not in themes):
        return None
    for move in match.legal_moves(PLAYER):  # each refutation must be within the budget too
        Choice(search, match, move).settle()
    return Found(tries, position_id(match), position, played.plays[0].card, themes)


def shape(match: Match) -> Shape:
    """The same for two endings that differ only in the names of their suits."""
    owners = {card: str(seat) for seat, hand in enumerate(match.deal.hands) for card in hand}
    if NINE in owners:
        owners[NINE] += "*"
    return tuple(sorted("".join(owners.get(card, "-") for card in suit) for suit in SUITS))


def find(group: Group, seed: str, seen: set[Shape]) -> Iterator[Found]:
    """At most one from each deal, so that no puzzle gives away another."""
    rng = random.Random(seed)
    while True:
        for position, match in group.endings(rng):
            with suppress(OutOfBudget):
                if shape(match) not in seen and (found := as_puzzle(position, match, group)):
                    seen.add(shape(match))
                    yield found
                    break


WITHOUT_MANILLE = partial(random_ending, holder=None)
AGAINST_MANILLE = partial(random_ending, holder=1 - PLAYER)
WITH_MANILLE = partial(random_ending, holder=PLAYER)
# Left to chance, most puzzles would be easy, and few would turn on the player's own manille.
GROUPS = {
    "opera": Group(30, opera_deal, fewest_runs=2, theme="opera"),
    "as a nine": Group(40, partial(WITH_MANILLE, longest=3), fewest_runs=2, theme="as-a-nine"),
    "short, with the manille": Group(160, partial(WITH_MANILLE, longest=4), fewest_runs=2),
    "with the manille": Group(30, WITH_MANILLE),
    "without the manille": Group(380, WITHOUT_MANILLE),
    "against the manille": Group(320, AGAINST_MANILLE),
    "hard, without the manille": Group(90, WITHOUT_MANILLE, least_difficulty=100),
    "hard, against the manille": Group(60, AGAINST_MANILLE, least_difficulty=100),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--most", type=int, default=maxsize, help="from each group, for a trial")
    parser.add_argument("--output", type=Path, default=PUZZLE_FILE)
    arguments = parser.parse_args()
    seen: set[Shape] = set()
    puzzles: list[Found] = []
    for name, group in GROUPS.items():
        found = find(group, f"{arguments.seed}/{name}", seen)
        puzzles += islice(found, min(group.size, arguments.most))
        print(f"{name}: {len(puzzles)} so far", flush=True)
    rows = (
        [each.id, each.position, each.lead, each.difficulty, *each.themes]
        for each in sorted(puzzles)
    )
    arguments.output.write_text("".join(" ".join(map(str, row)) + "\n" for row in rows), "utf-8")


if __name__ == "__main__":
    main()
