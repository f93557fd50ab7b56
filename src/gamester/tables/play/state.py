"""The match that is being played, and where in the log those before it lie."""

from typing import Any, NamedTuple

from gamester.core.match import Match
from gamester.core.setup import make_setup
from gamester.tables.log.entries import Data, entry
from gamester.tables.log.state import Part
from gamester.tables.play.event_history import DealHistory, EventHistory
from gamester.tables.play.settings import Settings
from gamester.tables.play.undo import UndoHistory
from gamester.tables.prepared.preparation import OPTIONAL_FIELDS, REQUIRED_FIELDS, Preparation
from gamester.tables.roster.members import Member
from gamester.tables.roster.state import Roster


class PlayedMatch(NamedTuple):
    """Where a match lies in the log, and all else that is needed to fold it again."""

    position: int  # just before its first entry
    version: int
    game: str
    reading: str
    seats: tuple[int, ...]  # members
    names: tuple[str, ...]
    end: int = 0  # the position of its last entry, once the table has left it


class Play(Part):
    _undo: UndoHistory  # of the latest deal

    def __init__(self, roster: Roster, settings: Settings) -> None:
        super().__init__(roster.cursor)
        self._roster, self._settings = roster, settings
        self.number = 1  # of the match that is being played, or that the lobby is for
        self.match: Match | None = None
        self.prepared: Preparation | None = None  # of that match
        self.cut: list[list[dict[str, Any]]] = []
        self.played: list[PlayedMatch] = []  # this one too
        self.history = EventHistory()
        # The move, by member and the id that they chose: in this match, and in the one before.
        self.move_ids: dict[tuple[int, str], str] = {}
        self.earlier_move_ids = self.move_ids
        self.ready: dict[Member, float] = {}  # when each had seen the cut or the bill
        self.bot_seats: set[int] = set()  # where a bot has made a choice in this match
        self.moved_in_a_round = False  # the last move was one of several seats' at once
        # The versions at which the game last changed, and at which its question was put.
        self.moved_version = self.question_version = 0
        # The times from which countdowns run.
        self.started_at = self.moved_at = self.raised_at = 0.0

    @property
    def status(self) -> str:
        if not self.match:
            return "lobby"
        return "over" if self.match.over else "playing"

    @property
    def allows_help(self) -> bool:
        """Whether this match may have hints and take-back at all."""
        return not self.prepared or self.prepared.allows_help

    @property
    def has_seeded_bots(self) -> bool:
        """Whether the bots' moves must follow from the people's, and never from their timing."""
        return bool(self.prepared and self.prepared.bot_seed is not None)

    def is_at(self, number: int, deal: int) -> bool:
        return bool(self.match and (number, deal) == (self.number, self.match.deal_number))

    def deals_since(self, version: int | None) -> list[tuple[DealHistory, int]]:
        """The cached deals with events after that version, each with the index of the first.

        Someone who names no version gets the current deal.
        """
        if version is None:
            return [(self.history.current, 0)] if self.match else []
        return self.history.after(version)

    @entry("prepared", REQUIRED_FIELDS, OPTIONAL_FIELDS)
    def _prepare(self, data: Data) -> None:
        self.prepared = Preparation.from_log(data)

    @entry("started", {"options": dict, "dealer": int, "cut": list})
    def _start_match(self, data: Data) -> None:
        """`options` are all written out. `cut` has a list of {"seat", "card"} for each round."""
        rules, names = self._settings.rules, [member.name or "" for member in self._roster.seats]
        setup = make_setup(rules.game, names, rules.reading, data["options"])
        seed = self.prepared.shuffle_seed if self.prepared else None
        self.match = Match(setup, data["dealer"], seed)
        if self.prepared:
            self.match.remarks = {"notes": self.prepared.note}
        before = 2 if self.prepared else 1  # entries of this match so far
        place = self.cursor.position - before, self.cursor.version - before
        seats = tuple(member.id for member in self._roster.seats)
        self.played.append(PlayedMatch(*place, rules.game.name, rules.reading, seats, (*names,)))
        self.move_ids, self.earlier_move_ids = {}, self.move_ids
        self.history.forget_before(self.number - 1)
        self.cut, self.started_at, self.bot_seats = data["cut"], self.cursor.now, set()

    @entry("dealt", {"pack": str})
    def _deal(self, data: Data) -> None:
        assert self.match
        if self.match.deal_number:
            self.history.current.detach()
        if given := self.prepared and self.prepared.deal_numbered(self.match.deal_number + 1):
            given.deal_to(self.match)
        else:
            self.match.next_deal(data["pack"])
        self._undo = UndoHistory(self.match)
        self.history.add(DealHistory(self.number, self.match, self._roster.seats))
        self.ready = {}
        self._game_changed(self.match)

    @entry("moved", {"seat": int, "move": str}, {"id": str, "reshuffles": list})
    def _play_move(self, data: Data) -> None:
        """`id` is the client's own, on a move that a person sent."""
        assert self.match
        deal, seat = self.match.deal, data["seat"]
        self.moved_in_a_round = together = deal.together
        by_bot = self._roster.seats[seat].played_by and "id" not in data
        if by_bot and seat not in self.bot_seats and len(self.match.legal_moves(seat)) > 1:
            self.bot_seats.add(seat)
        self._undo.play(self.match, seat, data["move"], data.get("reshuffles", ()))
        _, played = deal.moves[-1]
        if move_id := data.get("id"):
            self.move_ids[self._roster.seats[seat].id, move_id] = str(played)
        if played.amount:
            self.raised_at = self.cursor.now
        self._game_changed(self.match, same_question=together and deal.together)

    @entry("taken_back", {"seat": int, "moves": int})
    def _take_back(self, data: Data) -> None:
        """The deal goes on from its first `moves` moves."""
        assert self.match
        if not self.match.to_act:
            self.ready = {}
        self.match = self._undo.back_to(data["moves"])
        kept = len(self.match.deal.log)
        self.history.current.end_with_take_back(self.cursor.version, data["seat"], kept)
        self.history.add(DealHistory(self.number, self.match, self._roster.seats, kept))
        self._game_changed(self.match)

    @entry("ready", {"member": int}, raises_version=False)
    def _mark_ready(self, data: Data) -> None:
        self.ready[self._roster.members[data["member"]]] = self.cursor.now

    @entry("closed")
    def _close_match(self, _: Data) -> None:
        assert self.match
        self.match.close()
        self._game_changed(self.match)

    @entry("next")
    def _return_to_lobby(self, _: Data) -> None:
        self.number += 1
        self.played[-1] = self.played[-1]._replace(end=self.cursor.position - 1)
        del self._undo
        self.match = self.prepared = None
        self.cut, self.ready = [], {}

    def _game_changed(self, match: Match, *, same_question: bool = False) -> None:
        version, now = self.cursor.version, self.cursor.now
        self.history.current.mark(version)
        self.moved_version, self.moved_at = version, now
        if not same_question:
            self.question_version, self.raised_at = version, now
        if not match.deal.to_act:
            self.ready = {}
