"""A worked deal: prepared cards, played through the rules that the reader has chosen."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import count, islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from gamester.bots import bot
from gamester.core.errors import Phrase
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.setup import Setup, agree
from gamester.rulebook.blanks import house_rules
from gamester.scene import Line, scene, story
from gamester.scene.model import Bill, CardFace
from gamester.words import Words

_NAMES = Phrase("Anna"), Phrase("Boris"), Phrase("Clara"), Phrase("Denis")
_SEED = 1
# A step of the story starts at a line of one of these kinds, or after one.
_ROWS = {"stepped", "tied"}
_OPENING = {*_ROWS, "finished", "dealt", "turned", "bone", "answered", "showdown", "shown", "won"}
_CLOSING = {"dealt", "lead", "stick", "shown"}
_PICTURED = {*_ROWS, "dealt", "turned", "bone", "drew", "shown", "play"}


class Step(NamedTuple):
    text: str
    cards: list[CardFace]


class WorkedDeal(NamedTuple):
    players: list[str]
    steps: list[Step]
    bill: Bill | None


def worked_deal(setup: Setup, words: Words) -> WorkedDeal:
    """A prepared deal has its own number of players. Bots play a game that has none."""
    prepared = _prepared().get(setup.game.name, {})
    names = [*islice(_names(words), prepared.get("players", len(setup.players)))]
    changes = {name: setup.options[name] for name in house_rules(setup)}
    match = Match(agree(setup.game, names, setup.reading, changes), seed=_SEED)
    match.next_deal(prepared.get("pack"))
    for choice in prepared.get("choices", ()):
        seat, _, move = choice.partition(" ")
        _follow(match, int(seat), move)
    stand_in = bot("casual", seed=_SEED)
    while match.to_act:
        match.play(match.to_act[0], stand_in.choose(match.view(match.to_act[0])))
    view = match.open_view()
    lines = [line for line in story(view, words) if not line.on_the_bill]
    # In a run, the next card says well enough who had to pass.
    told = [a for a, b in pairwise(lines) if (a.kind, b.kind) != ("pass", "play")] + lines[-1:]
    return WorkedDeal(names, [*_steps(told)], scene(view, words).bill)


@cache
def _prepared() -> Mapping[str, Any]:
    return tomllib.loads(Path(__file__).with_name("worked_deals.toml").read_text("utf-8"))


def _names(words: Words) -> Iterator[str]:
    for lap in count(1):
        for name in map(words.phrase, _NAMES):
            yield name if lap == 1 else f"{name} {lap}"


def _follow(match: Match, seat: int, wish: str) -> None:
    """Make the prepared move, after any forced ones, unless these rules have no place for it."""
    while match.to_act:
        if move := _nearest(wish, match.legal_moves(seat)):
            match.play(seat, move)
            return
        mover = match.to_act[0]
        legal = match.legal_moves(mover)
        if "turn" not in legal and len(legal) > 1:  # nobody here peeks or sells blind
            return
        match.play(mover, "turn" if "turn" in legal else legal[0])


def _nearest(wish: str, legal: list[Move]) -> Move | None:
    """A house rule may not allow the prepared amount."""
    stem, _, amount = wish.rpartition(" ")
    if not amount.isdigit():
        return None if "turn" in legal else next((move for move in legal if move == wish), None)
    alike = [move for move in legal if move.startswith(f"{stem} ")]
    return min(alike, key=lambda move: abs((move.amount or 0) - int(amount)), default=None)


def _steps(lines: Iterable[Line]) -> Iterator[Step]:
    steps: list[list[Line]] = []
    for line in lines:
        before = steps[-1][-1].kind if steps else ""
        first_turn = before == "paid" and line.kind in ("drew", "stick")  # after the Bone
        if not steps or line.kind in _OPENING or before in _CLOSING or first_turn:
            steps.append([])
        steps[-1].append(line)
    for step in steps:
        # The lines that tell of a deal each carry the cards of every hand.
        cards = [
            card
            for line in step
            for card in line.cards
            if line.kind in _PICTURED and card.text in line.text
        ]
        yield Step(" ".join(line.text for line in step), [*dict.fromkeys(cards)])
