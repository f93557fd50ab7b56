"""A worked deal: prepared cards, played through the rules that the reader has chosen.

A family's `worked_deals.toml` has a table for each game, with `players`, `pack` and `choices`.
A choice is a seat, from 0 for eldest, and its move. Forced moves may be left out.
"""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import count, islice
from typing import Any, ClassVar, NamedTuple

from gamester.bots import bot
from gamester.core.errors import Phrase
from gamester.core.family import family_file, family_part
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.rulebook.template_values import with_players
from gamester.scene import Line, scene, story
from gamester.scene.model import Bill, CardFace
from gamester.words import Words

_NAMES = Phrase("Anna"), Phrase("Boris"), Phrase("Clara"), Phrase("Denis")
_SEED = 1


class Step(NamedTuple):
    text: str
    cards: list[CardFace]


class WorkedDeal(NamedTuple):
    players: list[str]
    steps: list[Step]
    bill: Bill | None
    caveat: str  # empty unless the rules were written out for another number of players


class WorkedDealStyle:
    """How a worked deal is played and split into steps. See a family's `worked_deal` module."""

    # Kinds of line that start a step, that end one, and whose cards are drawn.
    starts: ClassVar[frozenset[str]] = frozenset({"dealt", "shown", "won"})
    ends: ClassVar[frozenset[str]] = frozenset({"dealt", "shown"})
    pictured: ClassVar[frozenset[str]] = frozenset({"dealt", "shown", "play"})

    def routine_move(self, legal: list[Move]) -> Move | None:
        """A move that is always made when it is legal, so that no choice need be prepared."""
        return None

    def lines_to_show(self, lines: list[Line]) -> list[Line]:
        return lines

    def starts_step(self, previous: Line, line: Line) -> bool:
        return line.kind in self.starts or previous.kind in self.ends


def worked_deal(setup: Setup, words: Words) -> WorkedDeal:
    """A prepared deal has its own number of players. Bots play a game that has none."""
    style = family_part(setup.game, "worked_deal", WorkedDealStyle)()
    prepared = _prepared_deal(setup.game)
    names = [*islice(_names(words), prepared.get("players", len(setup.players)))]
    match = Match(with_players(setup, names), seed=_SEED)
    match.next_deal(prepared.get("pack"))
    for choice in prepared.get("choices", ()):
        seat, _, move = choice.partition(" ")
        _play_prepared(match, int(seat), move, style)
    casual = bot("casual", seed=_SEED)
    while match.to_act:
        match.play(match.to_act[0], casual.choose(match.view(match.to_act[0])))
    view = match.open_view()
    ending = scene(view, words)
    opening, *lines = (line for line in story(view, words) if not line.on_the_bill)
    # "Deal 1 of 4" would be the length of these players' match, and not of the reader's.
    opening = opening._replace(text=opening.text.removeprefix(f"{ending.progress}. "))
    steps = [*_steps(style.lines_to_show([opening, *lines]), style)]
    return WorkedDeal(names, steps, ending.bill, _caveat(len(names), len(setup.players), words))


def _caveat(players: int, chosen: int, words: Words) -> str:
    if players == chosen:
        return ""
    return words.plural(
        "This example has {n} player, while the figures above are for {chosen}.",
        "This example has {n} players, while the figures above are for {chosen}.",
        players,
        chosen=chosen,
    )


@cache
def _prepared_deal(game: type[Game]) -> Mapping[str, Any]:
    path = family_file(game, "worked_deals.toml")
    return tomllib.loads(path.read_text("utf-8")).get(game.name, {}) if path else {}


def _names(words: Words) -> Iterator[str]:
    for lap in count(1):
        for name in map(words.phrase, _NAMES):
            yield name if lap == 1 else f"{name} {lap}"


def _play_prepared(match: Match, seat: int, prepared: str, style: WorkedDealStyle) -> None:
    """Make the prepared move, after any forced ones, unless these rules have no place for it."""
    while match.to_act:
        mover = match.to_act[0]
        legal = match.legal_moves(mover)
        if routine := style.routine_move(legal):
            match.play(mover, routine)
        elif move := _nearest_move(prepared, match.legal_moves(seat)):
            match.play(seat, move)
            return
        elif len(legal) == 1:
            match.play(mover, legal[0])
        else:
            return


def _nearest_move(prepared: str, legal: list[Move]) -> Move | None:
    """A house rule may not allow the prepared amount."""
    stem, _, amount = prepared.rpartition(" ")
    if not amount.isdigit():
        return next((move for move in legal if move == prepared), None)
    alike = [move for move in legal if move.startswith(f"{stem} ")]
    return min(alike, key=lambda move: abs((move.amount or 0) - int(amount)), default=None)


def _steps(lines: Iterable[Line], style: WorkedDealStyle) -> Iterator[Step]:
    steps: list[list[Line]] = []
    for line in lines:
        if not steps or style.starts_step(steps[-1][-1], line):
            steps.append([])
        steps[-1].append(line)
    for step in steps:
        # Each line about the dealing carries the cards of every hand.
        cards = [
            card
            for line in step
            for card in line.cards
            if line.kind in style.pictured and card.text in line.text
        ]
        yield Step(" ".join(line.text for line in step), [*dict.fromkeys(cards)])
