"""A table's state: a fold of its log, and of nothing else. No clock, chance or I/O is here."""

from collections import deque
from typing import Any, NamedTuple

from gamester.catalogue import find_game
from gamester.core.match import Match
from gamester.core.setup import agree
from gamester.server.storage.store import Entry
from gamester.tables.event_history import DealHistory, EventHistory
from gamester.tables.match_settings import MatchSettings
from gamester.tables.members import Member
from gamester.tables.undo import UndoHistory

# These leave `version` alone: a rise would make moves stale, or show who has armed the 9♦.
QUIET = frozenset({"orders", "ready", "reacted", "key_made", "key_used"})
PRIVATE = frozenset({"orders", "key_made"})
MOST_HISTORY = 200


class Reaction(NamedTuple):
    position: int
    at: float
    member: Member
    reaction: str


class Table:
    rules: MatchSettings
    host: Member
    undo: UndoHistory  # of the latest deal

    def __init__(self, code: str) -> None:
        self.code = code
        self.position = 0  # in the log
        self.version = 0
        self.pace = "relaxed"
        self.paused = False
        self.chances = False
        self.hints = False  # among people; against bots they need no leave

        self.members: list[Member] = []  # by id
        self.seats: list[Member] = []
        self.tokens: dict[str, Member] = {}  # by hash
        self.keys: dict[str, tuple[Member, float]] = {}  # by hash, with when each was made
        self.reactions: deque[Reaction] = deque(maxlen=20)

        self.number = 1  # of the match that is being played, or gathered for
        self.match: Match | None = None
        self.matches: list[Match] = []
        self.history = EventHistory()
        self.cut: list[list[dict[str, Any]]] = []
        self.balances: deque[list[int]] = deque(maxlen=MOST_HISTORY)
        self.points: deque[list[int]] = deque(maxlen=MOST_HISTORY)
        self.ready: set[Member] = set()

        # The versions at which the game last changed, and at which its question was put.
        self.moved = self.asked = 0
        # The versions of the last take-back, and of that or the last move open to one.
        self.taken_back = self.chosen = 0
        # The times from which clocks run.
        self.started_at = self.moved_at = self.raised_at = self.ready_at = self.set_at = 0.0
        self._now = 0.0

    @property
    def status(self) -> str:
        if not self.match:
            return "lobby"
        return "over" if self.match.over else "playing"

    def seat_of(self, member: Member | None, chapter: DealHistory | None = None) -> int | None:
        """The seat whose cards this member may see, now or in that deal."""
        seats = chapter.seats if chapter else self.seats
        if member is None or member.covered == "left" or member not in seats:
            return None
        return seats.index(member)

    def is_among_bots(self, member: Member | None) -> bool:
        """Whether this member plays, and every other seat is a bot's own."""
        alone = all(other.bot or other is member for other in self.seats)
        return alone and self.seat_of(member) is not None

    def news(self, since: int | None) -> list[tuple[DealHistory, int]]:
        """The deals with events after that version, each with the first of them.

        Someone who names no version gets the current deal.
        """
        if since is None:
            return [(self.history.chapters[-1], 0)] if self.match else []
        return self.history.after(since)

    def apply(self, entry: Entry) -> None:
        self.position += 1
        self.version += entry.kind not in QUIET
        self._now = entry.at
        getattr(self, "_on_" + entry.kind)(**entry.data)

    # The room

    def _on_rules(self, game: str, reading: str, changes: dict[str, Any], party: bool) -> None:
        self.rules = MatchSettings(find_game(game), reading, changes, party)

    def _on_settings(self, **settings: Any) -> None:
        if settings.keys() - {"chances", "hints"}:
            self.set_at = self._now
        for name, value in settings.items():
            setattr(self, name, value)

    def _on_joined(self, name: str | None, bot: str | None, token: str | None) -> None:
        member = Member(len(self.members), name, bot, wants_seat=name is not None)
        self.members.append(member)
        if token:
            self.tokens[token] = member

    def _on_member(self, member: int, **changes: Any) -> None:
        if "covered" in changes:
            self.members[member].swapped_at = self._now
        for name, value in changes.items():
            setattr(self.members[member], name, value)

    _on_orders = _on_member

    def _on_seats(self, members: list[int]) -> None:
        self.seats = [self.members[each] for each in members]

    def _on_host(self, member: int) -> None:
        self.host = self.members[member]

    def _on_ready(self, member: int) -> None:
        self.ready.add(self.members[member])
        self.ready_at = self._now

    def _on_reacted(self, member: int, reaction: str) -> None:
        self.reactions.append(Reaction(self.position, self._now, self.members[member], reaction))

    def _on_key_made(self, member: int, key: str) -> None:
        self.keys = {old: held for old, held in self.keys.items() if held[0].id != member}
        self.keys[key] = self.members[member], self._now

    def _on_key_used(self, key: str, token: str) -> None:
        self.tokens[token], _ = self.keys.pop(key)

    # The game

    def _on_started(self, options: dict[str, Any], dealer: int, cut: list[Any]) -> None:
        names = [member.name or "" for member in self.seats]
        self.match = Match(agree(self.rules.game, names, self.rules.reading, options), dealer)
        self.matches.append(self.match)
        self.cut = cut
        self.paused = False
        self.started_at = self._now
        self.balances.append(self.match.balances)
        self.points.append(self.match.points)

    def _on_dealt(self, pack: str) -> None:
        assert self.match
        if self.match.deal_number:
            self.history.chapters[-1].finish()
        self.match.next_deal(pack)
        self.undo = UndoHistory(self.match)
        self.history.open(DealHistory(self.number, self.match, self.seats))
        self.ready = set()
        for member in self.seats:
            member.nine = "auto"
        self._game_changed(self.match)

    def _on_moved(
        self, seat: int, move: str, id: str | None = None, reshuffles: list[str] | None = None
    ) -> None:
        assert self.match
        deal = self.match.deal
        together, member = deal.together, self.seats[seat]
        # Only a person's own move has an id; but so has only the last of a slip, and no silence.
        if (id or together) and not member.played_by and self.is_among_bots(member):
            self.undo.note_choice(self.match, seat)
            self.chosen = self.version
        self.undo.play(self.match, seat, move, reshuffles or ())
        _, played = deal.moves[-1]
        if id:
            member.move_ids[id] = played
        if played.amount:
            self.raised_at = self._now
        self._game_changed(self.match, same_question=together and deal.together)

    def _on_taken_back(self, seat: int, moves: int) -> None:
        assert self.match
        if not self.match.to_act:
            self.balances.pop()
            self.points.pop()
            self.ready = set()
        self.match = self.matches[-1] = self.undo.back_to(moves)
        kept = len(self.match.deal.log)
        self.history.chapters[-1].break_off(self.version, seat, kept)
        self.history.open(DealHistory(self.number, self.match, self.seats, kept))
        self.seats[seat].nine = "auto"
        self.taken_back = self.chosen = self.version
        self._game_changed(self.match)

    def _on_closed(self) -> None:
        assert self.match
        self.match.close()
        self._game_changed(self.match)

    def _on_next(self) -> None:
        self.number += 1
        self.match = None
        self.paused = False
        self.cut = []
        self.balances.clear()
        self.points.clear()
        self.ready = set()
        for member in self.seats:
            member.covered = None

    def _game_changed(self, match: Match, *, same_question: bool = False) -> None:
        self.history.chapters[-1].mark(self.version)
        self.moved, self.moved_at = self.version, self._now
        if not same_question:
            self.asked, self.raised_at = self.version, self._now
        if match.deal.to_act:
            return
        self.ready = set()
        if not match.closed or match.balances != self.balances[-1]:
            self.balances.append(match.balances)
            self.points.append(match.points)
        if match.over and len(self.balances) > 1:
            winners = match.winners
            for seat, balance in enumerate(match.balances):
                member = self.seats[seat]
                member.chips += balance
                member.wins += seat in winners
                member.matches += 1
