"""Playing a recorded deal's `moves`, or its `choices` with the routine moves between them."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from gamester.core.cards import Card
from gamester.core.errors import BadRecord, GamesterError, Phrase, quoted
from gamester.core.match import Match
from gamester.core.moves import Move, list_moves, spell_move
from gamester.core.notation import find_card, why_not_a_card
from gamester.words.move_names import english_move

_AFTER = re.compile(r"\s(?:after|после)(?!\S)", re.IGNORECASE)


class Choice(NamedTuple):
    seat: int
    move: str
    after: Card | None


def play_moves(match: Match, lines: Sequence[object]) -> None:
    """Errors have the line's place in the list as their `move`."""
    _play_lines(match, lines, _play_move)


def play_choices(match: Match, lines: Sequence[object]) -> None:
    """As `play_moves`. An error in the routine moves after the last choice has no `move`."""
    packs_given = len(match.deal.packs)
    _play_lines(match, lines, _play_choice)
    while match.deal.to_act and _play_routine_move(match):
        _check_reshuffles(match, packs_given)


def legal_now(match: Match) -> Phrase:
    seats = match.to_act
    moves = [f"{match.players[seat]}: {list_moves(match.legal_moves(seat))}" for seat in seats[:3]]
    return Phrase("Legal now: {moves}.", moves="; ".join(moves + ["…"] * (len(seats) > 3)))


def _play_lines(
    match: Match, lines: Iterable[object], play: Callable[[Match, object], None]
) -> None:
    packs_given = len(match.deal.packs)
    for place, line in enumerate(lines, start=1):
        try:
            if not match.deal.to_act:
                problem = Phrase(
                    "The deal has ended, so no move is legal: “{move}”.", move=quoted(line)
                )
                raise BadRecord("illegal_move", problem)
            play(match, line)
            _check_reshuffles(match, packs_given)
        except GamesterError as error:
            raise BadRecord(error.code, error.phrase, move=place) from None


def _check_reshuffles(match: Match, packs_given: int) -> None:
    if len(match.deal.packs) > packs_given:
        problem = Phrase(
            "The pack runs out, and “reshuffles” lacks reshuffle number {number}.",
            number=packs_given,
        )
        raise BadRecord("missing_reshuffle", problem)


def _split_line(match: Match, line: object) -> tuple[int, str]:
    name, colon, move = line.rpartition(":") if isinstance(line, str) else ("", "", "")
    if not colon:
        problem = Phrase("“{move}” is not of the form “name: move”.", move=quoted(line))
        raise BadRecord("unreadable_move", problem)
    return match.setup.seat_of(name), move.strip()


def _with_legal_moves(match: Match, code: str, problem: Phrase) -> BadRecord:
    # A match never tells one seat another's moves, but a record has no secrets.
    return BadRecord(code, Phrase("{problem} {legal}", problem=problem, legal=legal_now(match)))


def _play_move(match: Match, line: object) -> None:
    own_turn = False
    try:
        seat, move = _split_line(match, line)
        own_turn = seat in match.deal.to_act
        match.play(seat, english_move(match.setup.game, move))
    except GamesterError as error:
        if own_turn and error.code == "illegal_move":
            raise
        raise _with_legal_moves(match, error.code, error.phrase) from None


def _read_choice(match: Match, line: object) -> Choice:
    seat, text = _split_line(match, line)
    move, *after = _AFTER.split(text, maxsplit=1)
    card = find_card("".join(after[0].split())) if after else None
    if after and card is None:
        raise BadRecord("unreadable_move", why_not_a_card(after[0].strip()))
    game = match.setup.game
    return Choice(seat, spell_move(english_move(game, move.strip()), game.verbs), card)


def _play_choice(match: Match, line: object) -> None:
    """Make routine moves until the choice is legal, and then make it."""
    try:
        choice = _read_choice(match, line)
    except GamesterError as error:
        raise _with_legal_moves(match, error.code, error.phrase) from None
    deal = match.deal
    offered: set[Move] = set()
    while deal.to_act:
        if choice.seat in deal.to_act and not _awaits_card(match, choice):
            legal = deal.legal(choice.seat)
            if choice.move in legal:
                match.play(choice.seat, choice.move)
                return
            offered.update(legal)
        if not _play_routine_move(match):
            break
    problem = Phrase(
        "“{choice}” cannot be made. {reason} {ending}",
        choice=quoted(line),
        reason=_why_unmade(match, choice, offered),
        ending=_why_play_stopped(match),
    )
    raise BadRecord("illegal_move", problem)


def _awaits_card(match: Match, choice: Choice) -> bool:
    return choice.after is not None and not match.deal.seen_by_all & choice.after.bit


def _play_routine_move(match: Match) -> bool:
    seat = match.deal.to_act[0]
    move = match.deal.routine_move(seat)
    if move is not None:
        match.play(seat, move)
    return move is not None


def _why_unmade(match: Match, choice: Choice, offered: set[Move]) -> Phrase:
    if _awaits_card(match, choice):
        return Phrase("{card} has not been turned or played.", card=choice.after)
    name = match.players[choice.seat]
    if not offered:
        return Phrase("The turn does not come to {name}.", name=name)
    verbs = match.setup.game.verbs
    in_order = sorted(
        offered,
        key=lambda move: (
            verbs.index(move.verb),
            move.target or "",
            move.card or 0,
            move.amount or 0,
        ),
    )
    return Phrase(
        "From that point, {name} may say only: {legal}.", name=name, legal=list_moves(in_order)
    )


def _why_play_stopped(match: Match) -> Phrase:
    if match.deal.to_act:
        return Phrase("Play stops where there is no routine move. {legal}", legal=legal_now(match))
    return Phrase("The deal ends without it.")
