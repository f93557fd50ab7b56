"""Reading a record and playing it through. The format is in docs/records.md."""

import codecs
import os
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from gamester.catalogue import find_game
from gamester.core.deal import Opening, Pack
from gamester.core.errors import BadRecord, GamesterError, Phrase, quoted, with_suggestion
from gamester.core.match import Match
from gamester.core.moves import Move, list_moves
from gamester.core.recording import FORMAT
from gamester.core.setup import Setup, make_setup
from gamester.words.causes import system_cause, toml_cause

MOST_BYTES = 20_000_000
REMARKS = ("notes", "date", "place")
_KEYS = ("format", "game", "reading", "players", "dealer", "closed", "options", "deal", *REMARKS)

# tomllib takes quadratic time over a key with many dots, and no key of ours has more than one.
_LONG_DOTTED_KEY = re.compile(
    rb"""[\n{,\[](?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){32}"""
)
# Found in a record whatever its encoding, once the zero bytes of UTF-16 are taken out.
_RECORD_LINE = re.compile(rb"format *+= *+\d|players *+= *+\[")
_NOT_A_RECORD = Phrase(
    "This file is not a record of a match. A record is a text file, and its name ends in .toml."
)

Source = str | bytes | os.PathLike[str]


def replay(record: Source) -> Match:
    """The match that a record describes. Give its text, its bytes, or a `pathlib.Path`."""
    return play_through(record)


def play_through(
    record: Source, after_deal: Callable[[Match], None] | None = None, seed: int | None = None
) -> Match:
    """Replay a record, calling `after_deal` when each of its deals has had its last move."""
    data = _load(record)
    with _errors_at():
        match = _new_match(data, seed)
        closed = _field(data, "closed", bool, default=False)
        deals = _field(data, "deal", list, default=[])
    for number, deal in enumerate(deals, start=1):
        _play_deal(match, number, deal)
        if closed and number == len(deals):
            match.close()
        if after_deal:
            after_deal(match)
    if closed:
        match.close()
    return match


class RecordedDeal(NamedTuple):
    """One deal of a valid record, which can be played again without those before it."""

    setup: Setup
    opening: Opening
    packs: tuple[Pack, ...]
    moves: Sequence[tuple[int, Move]]
    closed: bool  # the match was closed after these moves
    finished: bool  # by its own moves

    def positions(self) -> Iterator[Match]:
        """One and the same match: as dealt, then after each move. The last includes a closing."""
        match = Match.starting_at(self.setup, self.opening, self.packs, None)
        for seat, move in self.moves:
            yield match
            match.play(seat, move)
        if self.closed:
            match.close()
        yield match


def read_deals(record: Source) -> tuple[Match, list[RecordedDeal]]:
    """The match as the record leaves it, and each of its deals."""
    deals = []

    def keep(match: Match) -> None:
        deal = match.deal
        finished = deal.was_played_out()
        deals.append(
            RecordedDeal(match.setup, deal.opening, deal.packs, deal.moves, match.closed, finished)
        )

    return play_through(record, keep), deals


def _load(record: Source) -> dict[str, Any]:
    if isinstance(record, os.PathLike):
        try:
            with open(record, "rb") as file:
                record = file.read(MOST_BYTES + 1)
        except OSError as error:
            problem = Phrase("The file cannot be read: {cause}.", cause=system_cause(error))
            raise BadRecord("unreadable_file", problem) from None
    elif isinstance(record, str):
        record = record[: MOST_BYTES + 1].encode(errors="surrogatepass")
    if len(record) > MOST_BYTES:
        raise BadRecord("too_large", Phrase("A record may be at most 20 MB."))
    if _LONG_DOTTED_KEY.search(b"\n" + record.removeprefix(codecs.BOM_UTF8)):
        raise BadRecord("bad_toml", Phrase("A key may have at most 32 parts."))
    try:
        return tomllib.loads(record.decode("utf-8-sig"))
    except UnicodeDecodeError:
        problem = Phrase("The record is not UTF-8 text. Save it again with the UTF-8 encoding.")
        raise BadRecord("bad_encoding", problem if _is_record(record) else _NOT_A_RECORD) from None
    except (ValueError, RecursionError) as error:
        if b"\0" in record and not _is_record(record):
            raise BadRecord("bad_toml", _NOT_A_RECORD) from None
        problem = Phrase(
            "The record is not valid TOML: {cause}. "
            "Text goes in straight quotes, and the items of a list are parted by commas.",
            cause=toml_cause(error),
        )
        raise BadRecord("bad_toml", problem) from None


def _is_record(content: bytes) -> bool:
    return bool(_RECORD_LINE.search(content.replace(b"\0", b"")))


def _new_match(data: Mapping[str, Any], seed: int | None) -> Match:
    # A newer format may well have keys that are unknown here, and that is not their fault.
    if type(data.get("format")) is int and data["format"] > FORMAT:
        problem = Phrase(
            "This record has format {found}, and this Gamester reads format {known}. "
            "It needs a newer Gamester.",
            found=quoted(data["format"]),
            known=FORMAT,
        )
        raise BadRecord("newer_format", problem)
    _check_keys(data, _KEYS)
    if data.get("format") != FORMAT or type(data["format"]) is not int:
        problem = Phrase("A record needs the line “format = {known}”.", known=FORMAT)
        raise BadRecord("bad_record", problem)
    options = _field(data, "options", dict, default={})
    _check_not_misplaced(options)
    setup = make_setup(
        find_game(_field(data, "game", str)),
        _field(data, "players", list),
        _field(data, "reading", str, default=None),
        options,
    )
    match = Match(setup, setup.seat_of(_field(data, "dealer", str, setup.players[-1])), seed)
    match.remarks = {key: data[key] for key in REMARKS if key in data}
    return match


def _play_deal(match: Match, number: int, deal: object) -> None:
    with _errors_at(number):
        if not isinstance(deal, dict):
            raise BadRecord("bad_record", Phrase("Each deal starts with the line “[[deal]]”."))
        _check_not_misplaced(deal)
        _check_keys(deal, ("pack", "moves", *["reshuffles"] * match.setup.game.reshuffles))
        if match.to_act:
            problem = Phrase("The deal before it is not finished. {legal}", legal=_legal(match))
            raise BadRecord("deal_unfinished", problem)
        match.next_deal(_field(deal, "pack", str), _field(deal, "reshuffles", list, default=[]))
        moves = _field(deal, "moves", list, default=[])
    packs_given = len(match.deal.packs)
    for place, line in enumerate(moves, start=1):
        try:
            _play_move(match, line)
            if len(match.deal.packs) > packs_given:
                problem = Phrase(
                    "The pack runs out, and “reshuffles” lacks reshuffle number {number}.",
                    number=packs_given,
                )
                raise BadRecord("missing_reshuffle", problem)
        except GamesterError as error:
            raise _with_location(error, number, place) from None


def _play_move(match: Match, line: object) -> None:
    if not match.deal.to_act:
        problem = Phrase("The deal has ended, so no move is legal: “{move}”.", move=quoted(line))
        raise BadRecord("illegal_move", problem)
    name, colon, move = line.rpartition(":") if isinstance(line, str) else ("", "", "")
    own_turn = False
    try:
        if not colon:
            problem = Phrase("“{move}” is not of the form “name: move”.", move=quoted(line))
            raise BadRecord("unreadable_move", problem)
        seat = match.setup.seat_of(name)
        own_turn = seat in match.deal.to_act
        match.play(seat, move.strip())
    except GamesterError as error:
        if own_turn and error.code == "illegal_move":
            raise
        # A match never tells one seat another's moves, but a record has no secrets.
        problem = Phrase("{problem} {legal}", problem=error.phrase, legal=_legal(match))
        raise BadRecord(error.code, problem) from None


def _legal(match: Match) -> Phrase:
    seats = match.to_act
    moves = [f"{match.players[seat]}: {list_moves(match.legal_moves(seat))}" for seat in seats[:3]]
    return Phrase("Legal now: {moves}.", moves="; ".join(moves + ["…"] * (len(seats) > 3)))


def _check_keys(data: Mapping[str, Any], known: tuple[str, ...]) -> None:
    for key in data:
        if key not in known:
            problem = Phrase("There is no key “{key}” here.", key=quoted(key))
            raise BadRecord("unknown_key", with_suggestion(problem, key, known))


def _check_not_misplaced(section: Mapping[str, Any]) -> None:
    """TOML puts a key under the last heading above it, which surprises those who append one."""
    for key in section:
        if key in _KEYS and key != "deal":
            problem = Phrase(
                "The key “{key}” belongs at the top, above [options] and [[deal]].", key=key
            )
            raise BadRecord("unknown_key", problem)


_REQUIRED = object()
_KINDS = {
    str: Phrase("text in quotes"),
    bool: Phrase("true or false"),
    list: Phrase("a list in square brackets"),
    dict: Phrase("a section under the line “[options]”"),
}


def _field(data: Mapping[str, Any], key: str, kind: type, default: object = _REQUIRED) -> Any:
    if key not in data:
        if default is _REQUIRED:
            raise BadRecord("bad_record", Phrase("The key “{key}” is missing.", key=key))
        return default
    if not isinstance(data[key], kind):
        if key == "deal":
            raise BadRecord("bad_record", Phrase("Each deal starts with the line “[[deal]]”."))
        problem = Phrase("The key “{key}” must be {kind}.", key=key, kind=_KINDS[kind])
        raise BadRecord("bad_record", problem)
    return data[key]


@contextmanager
def _errors_at(deal: int | None = None) -> Iterator[None]:
    try:
        yield
    except GamesterError as error:
        raise _with_location(error, deal, None) from None


def _with_location(error: GamesterError, deal: int | None, move: int | None) -> BadRecord:
    problem = error.phrase
    if move is not None:
        problem = Phrase(
            "Deal {deal}, move {move}: {problem}", deal=deal, move=move, problem=problem
        )
    elif deal is not None:
        problem = Phrase("Deal {deal}: {problem}", deal=deal, problem=problem)
    return BadRecord(error.code, problem, deal, move)
