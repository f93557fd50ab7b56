"""Reading a record and playing it through. The format is in docs/records.md."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from gamester.catalogue import game_called
from gamester.core.deal import Opening, Pack
from gamester.core.errors import BadRecord, GamesterError, Phrase, quoted, with_suggestion
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.names import fold
from gamester.core.notation import REST, card_tokens
from gamester.core.recording import FORMAT
from gamester.core.setup import Setup, make_setup
from gamester.records.loading import Source, load_toml
from gamester.records.moves import legal_now, play_choices, play_moves

__all__ = ["RecordedDeal", "Source", "play_through", "read_deals", "replay"]

# A few bytes of `choices` stand for many moves, so the size of a record does not bound its work.
MOST_ROUTINE_MOVES = 200_000
REMARKS = ("notes", "date", "place")
_KEYS = ("format", "game", "reading", "players", "dealer", "closed", "options", "deal", *REMARKS)
_DEAL_KEYS = ("pack", "hands", "trump", "moves", "choices")


def replay(record: Source) -> Match:
    """The match that a record describes. Give its text, its bytes, or a `pathlib.Path`."""
    return play_through(record)


def play_through(
    record: Source, after_deal: Callable[[Match], None] | None = None, seed: int | None = None
) -> Match:
    """Replay a record, calling `after_deal` when each of its deals has had its last move."""
    data = load_toml(record)
    with _errors_at():
        match = _new_match(data, seed)
        closed = _field(data, "closed", bool, default=False)
        deals = _field(data, "deal", list, default=[])
    routine_moves = 0
    for number, deal in enumerate(deals, start=1):
        _play_deal(match, number, deal)
        if "choices" in deal:
            routine_moves += len(match.deal.moves) - len(deal["choices"])
        if routine_moves > MOST_ROUTINE_MOVES:
            problem = Phrase(
                "A record may leave out at most {most} routine moves.", most=MOST_ROUTINE_MOVES
            )
            raise BadRecord("too_large", problem, number)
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
        game_called(_field(data, "game", str)),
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
        _check_keys(deal, (*_DEAL_KEYS, *["reshuffles"] * match.setup.game.reshuffles))
        if match.to_act:
            problem = Phrase("The deal before it is not finished. {legal}", legal=legal_now(match))
            raise BadRecord("deal_unfinished", problem)
        if "moves" in deal and "choices" in deal:
            raise BadRecord("bad_record", Phrase("Give “moves” or “choices”, not both."))
        _deal_cards(match, deal)
        key = "choices" if "choices" in deal else "moves"
        lines = _field(deal, key, list, default=[])
    try:
        (play_choices if key == "choices" else play_moves)(match, lines)
    except BadRecord as error:
        raise _with_location(error, number, error.move, key) from None


def _deal_cards(match: Match, deal: Mapping[str, Any]) -> None:
    if "pack" not in deal and "hands" not in deal:
        problem = Phrase("The key “pack” is missing, and so is “hands”, which may stand for it.")
        raise BadRecord("bad_record", problem)
    hands = _field(deal, "hands", dict, default=None)
    for key in hands or ():
        # Below a heading [deal.hands], TOML takes every key for a player.
        if key in _DEAL_KEYS and key not in map(fold, match.players):
            problem = Phrase("The key “{key}” belongs above [deal.hands].", key=key)
            raise BadRecord("unknown_key", problem)
    packs = [_field(deal, "pack", str, default=None), *_field(deal, "reshuffles", list, default=[])]
    if deal.get("moves") or deal.get("choices"):
        # Format 1 reads a pack with no cards as a sorted one, so a deal played with it must open.
        packs = [
            REST if isinstance(each, str) and not card_tokens(each) else each for each in packs
        ]
    trump = _field(deal, "trump", str, default=None)
    match.next_deal(packs[0], packs[1:], hands=hands, trump=trump)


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
_HANDS_KIND = Phrase("a table in braces, such as {example}", example='{ Anna = "10D KH" }')


def _field(data: Mapping[str, Any], key: str, kind: type, default: object = _REQUIRED) -> Any:
    if key not in data:
        if default is _REQUIRED:
            raise BadRecord("bad_record", Phrase("The key “{key}” is missing.", key=key))
        return default
    if not isinstance(data[key], kind):
        if key == "deal":
            raise BadRecord("bad_record", Phrase("Each deal starts with the line “[[deal]]”."))
        expected = _HANDS_KIND if key == "hands" else _KINDS[kind]
        problem = Phrase("The key “{key}” must be {kind}.", key=key, kind=expected)
        raise BadRecord("bad_record", problem)
    return data[key]


@contextmanager
def _errors_at(deal: int | None = None) -> Iterator[None]:
    try:
        yield
    except GamesterError as error:
        raise _with_location(error, deal) from None


def _with_location(
    error: GamesterError, deal: int | None, move: int | None = None, key: str = "moves"
) -> BadRecord:
    problem = error.phrase
    if move is not None and key == "choices":
        problem = Phrase(
            "Deal {deal}, choice {move}: {problem}", deal=deal, move=move, problem=problem
        )
    elif move is not None:
        problem = Phrase(
            "Deal {deal}, move {move}: {problem}", deal=deal, move=move, problem=problem
        )
    elif deal is not None:
        problem = Phrase("Deal {deal}: {problem}", deal=deal, problem=problem)
    return BadRecord(error.code, problem, deal, move)
