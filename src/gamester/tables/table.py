"""A table's state: a fold of its log, and of nothing else. No clock, chance or I/O is here."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from gamester.catalogue import find_game
from gamester.core.match import Match
from gamester.core.setup import make_setup
from gamester.pad.score_pad import ScorePad
from gamester.tables.auto_moves import is_armed_play
from gamester.tables.event_history import DealHistory, EventHistory
from gamester.tables.interest import Interest
from gamester.tables.log import ENTRY_KINDS, Entry
from gamester.tables.match_settings import MatchSettings
from gamester.tables.members import LINES_A_MINUTE, Member
from gamester.tables.paces import PACES, Pace, solo_pace
from gamester.tables.pacing import pacing_for
from gamester.tables.preparation import Preparation
from gamester.tables.standings import FinishedMatch, Standings
from gamester.tables.tokens import hashed
from gamester.tables.undo import UndoHistory

MOST_DEALS_CHARTED = 200
Data = Mapping[str, Any]


class Reaction(NamedTuple):
    position: int
    at: float
    member: Member
    reaction: str


class ChatLine(NamedTuple):
    position: int
    member: Member
    text: str


class SeatKey(NamedTuple):
    member: Member
    made_at: float
    by_host: bool
    readmits: bool  # made for someone who had been removed


class Table:
    rules: MatchSettings
    host: Member
    undo: UndoHistory  # of the latest deal

    def __init__(self, code: str) -> None:
        self.code = code
        self.position = 0  # in the log
        self.version = 0
        self.name: str | None = None  # a table that has one is kept
        self.pace = "relaxed"
        self.paused = False
        self.chances = False
        self.hints = False  # among people; against bots they are always allowed
        self.chat = True

        self.members: list[Member] = []  # by id
        self.seats: list[Member] = []
        self.maker: Member | None = None  # until a host's key gives their place to another device
        self.tokens: dict[str, Member] = {}  # by hash
        self.keys: dict[str, SeatKey] = {}  # by hash
        self.revoked: dict[str, SeatKey] = {}  # the key that ended each token, by the token's hash
        self.invitation_secret = ""
        self.members_at_start = 0  # of the latest match. The rest came after it began
        self.host_since = 0.0
        self.host_was_chosen = False  # by one of this match's players, or by the server's owner
        self.screen_is_owed = False  # hosting, when it comes back
        self.reactions: deque[Reaction] = deque(maxlen=20)
        self.lines: deque[ChatLine] = deque(maxlen=20)

        self.number = 1  # of the match that is being played, or that the lobby is for
        self.match: Match | None = None
        self.prepared: Preparation | None = None  # of that match
        self.pad: ScorePad | None = None  # a table that has one has no seats and no match
        self.matches: list[Match] = []
        self.standings = Standings()
        self.history = EventHistory()
        self.cut: list[list[dict[str, Any]]] = []
        self.balances: deque[list[int]] = deque(maxlen=MOST_DEALS_CHARTED)
        self.points: deque[list[int]] = deque(maxlen=MOST_DEALS_CHARTED)
        self.ready: set[Member] = set()
        self.interests: dict[int, Interest] = {}  # by seat, in this deal
        # Of those who pass a device round, in this deal.
        self.yet_to_look: list[Member] = []  # at their hands, in the order that they will
        self.picked: set[Member] = set()  # to have it out of turn: one to a device

        # The versions at which the game last changed, and at which its question was put.
        self.moved = self.asked = 0
        # The versions of the last take-back, and of that or the last move open to one.
        self.taken_back = self.chosen = 0
        # The times from which countdowns run.
        self.started_at = self.moved_at = self.raised_at = self.ready_at = self.set_at = 0.0
        self.looked_at = 0.0
        self._now = 0.0

    @property
    def status(self) -> str:
        if not self.match:
            return "lobby"
        return "over" if self.match.over else "playing"

    def seat_of(self, member: Member | None, deal: DealHistory | None = None) -> int | None:
        """The seat whose cards this member may see, now or in that deal."""
        seats = deal.seats if deal else self.seats
        if member is None or member.covered in ("left", "moved") or member not in seats:
            return None
        return seats.index(member)

    def name_holders(self) -> list[Member]:
        """The people whose names are taken. A kept table holds those of people who have left."""
        played = self.standings.overall
        return [
            each
            for each in self.members
            if each.is_guest
            or (self.name and each.name and not each.bot and (not each.removed or each in played))
        ]

    def is_among_bots(self, member: Member | None) -> bool:
        """Whether this member plays, and every other seat is a bot's own."""
        for other in self.seats:
            if not other.bot and other is not member:
                return False
        return self.seat_of(member) is not None

    @property
    def allows_help(self) -> bool:
        """Whether this match may have hints and take-back at all."""
        return not self.prepared or self.prepared.allows_help

    @property
    def has_seeded_bots(self) -> bool:
        """Whether the bots' moves must follow from the people's, and never from their timing."""
        return bool(self.prepared and self.prepared.bot_seed is not None)

    @property
    def solo_player(self) -> Member | None:
        """The person who plays bots alone from a page, if this is such a table."""
        lively = next((member for member in self.seats if member.lively), None)
        return lively if lively and not lively.covered and self.is_among_bots(lively) else None

    @property
    def is_on_one_device(self) -> bool:
        """Whether people pass a device round, and nobody plays on another."""
        people = [each for each in self.seats if not each.bot and each.covered != "left"]
        return bool(people) and all(m.passes_device and m.is_with(people[0]) for m in people)

    @property
    def current_pace(self) -> Pace:
        solo = self.solo_player if self.pace != "instant" else None
        return solo_pace(self.pace, skipping=solo.skipping) if solo else PACES[self.pace]

    def deals_since(self, version: int | None) -> list[tuple[DealHistory, int]]:
        """The cached deals with events after that version, each with the index of the first.

        Someone who names no version gets the current deal.
        """
        if version is None:
            return [(self.history.current, 0)] if self.match else []
        return self.history.after(version)

    def apply(self, entry: Entry) -> None:
        self.position += 1
        self.version += ENTRY_KINDS[entry.kind].raises_version
        self._now = entry.at
        _APPLY[entry.kind](self, entry.data)

    # People and settings

    def _set_rules(self, data: Data) -> None:
        game = find_game(data["game"])
        self.rules = MatchSettings(game, data["reading"], data["changes"], data["party"])

    def _change_settings(self, data: Data) -> None:
        if "pace" in data or "paused" in data:
            self.set_at = self._now
        self.pace = data.get("pace", self.pace)
        self.paused = data.get("paused", self.paused)
        self.chances = data.get("chances", self.chances)
        self.hints = data.get("hints", self.hints)
        self.chat = data.get("chat", self.chat)

    def _keep(self, data: Data) -> None:
        if not self.name:
            self._cancel_invitations(data)
        self.name = data["name"]

    def _cancel_invitations(self, _: Data) -> None:
        """No member knows the others' tokens, so nobody can work out the new secret."""
        self.invitation_secret = hashed(f"{self.position} {self._now} {sorted(self.tokens)}")

    def _let_go(self, _: Data) -> None:
        self.name = None
        for member in self.members:
            member.wants_seat &= not member.absent
            member.absent = False

    def _add_member(self, data: Data) -> None:
        name = data["name"]
        member = Member(len(self.members), name, data["bot"], wants_seat=name is not None)
        member.came_at = self._now
        self.members.append(member)
        if not member.id:
            self.maker = member
        if data["token"]:
            self.tokens[data["token"]] = member
        if "device_of" in data:
            owner = self.members[data["device_of"]]
            member.device = owner.device = owner.device or [owner]
            member.device.append(member)

    def _change_member(self, data: Data) -> None:
        member = self.members[data["member"]]
        member.name = data.get("name", member.name)
        member.program = data.get("program", member.program)
        member.gone = data.get("gone", member.gone)
        member.removed = member.gone and data.get("removed", member.removed)
        member.wants_seat = data.get("wants_seat", member.wants_seat)
        member.absent = data.get("absent", member.absent)
        if data.get("absent"):
            member.moved_by_host = False
        elif "absent" in data:
            member.came_at = self._now
        if "covered" in data:
            member.covered, member.swapped_at = data["covered"], self._now

    def _change_orders(self, data: Data) -> None:
        member = self.members[data["member"]]
        member.keep = data.get("keep", member.keep)
        member.turn = data.get("turn", member.turn)
        member.nine = data.get("nine", member.nine)
        member.waited_for = data.get("wait", member.waited_for)
        member.lively = data.get("lively", member.lively)
        member.lays_cards = data.get("lay", member.lays_cards) and not member.passes_device
        member.tapped = data.get("tap", member.tapped)
        member.skipping = data.get("skip", member.skipping)

    def _show_interest(self, data: Data) -> None:
        assert self.match
        self.interests.pop(data["seat"], None)
        if data["amount"]:
            moves = len(self.match.deal.moves)
            self.interests[data["seat"]] = Interest(data["subject"], data["amount"], moves)

    def _set_seats(self, data: Data) -> None:
        self.seats = [self.members[each] for each in data["members"]]

    def _set_host(self, data: Data) -> None:
        self.host, self.host_since = self.members[data["member"]], self._now
        self.screen_is_owed = data.get("for_screen", False)
        self.host_was_chosen = data.get("chosen", False)

    def _mark_ready(self, data: Data) -> None:
        self.ready.add(self.members[data["member"]])
        self.ready_at = self._now

    def _add_reaction(self, data: Data) -> None:
        member = self.members[data["member"]]
        self.reactions.append(Reaction(self.position, self._now, member, data["reaction"]))

    def _add_line(self, data: Data) -> None:
        member = self.members[data["member"]]
        member.said_at = (*member.said_at, self._now)[-LINES_A_MINUTE:]
        self.lines.append(ChatLine(self.position, member, data["text"]))

    def _make_key(self, data: Data) -> None:
        member = self.members[data["member"]]
        self.keys = {old: key for old, key in self.keys.items() if key.member is not member}
        self.keys[data["key"]] = SeatKey(
            member, self._now, data.get("by_host", False), member.removed
        )

    def _use_key(self, data: Data) -> None:
        key = self.keys.pop(data["key"])
        if data.get("revokes"):
            self.revoked |= {old: key for old, owner in self.tokens.items() if owner is key.member}
            self.tokens = {old: m for old, m in self.tokens.items() if m is not key.member}
        self.tokens[data["token"]] = key.member
        key.member.moved_by_host = key.by_host
        if key.by_host and key.member is self.maker:
            self.maker = None
        # The new device says these for itself.
        key.member.lively = key.member.lays_cards = key.member.program = False
        self._leave_device(key.member)

    # A shared device

    def _add_token(self, data: Data) -> None:
        self.tokens[data["token"]] = self.members[data["member"]]

    def _leave_device(self, member: Member) -> None:
        if member.device:
            member.device.remove(member)
            member.device, member.passes_device = [], False
            self._release_device(member)

    def _pick(self, data: Data) -> None:
        member = self.members[data["member"]]
        self.picked = self.picked.difference(member.device) | {member}

    def _finish_looking(self, data: Data) -> None:
        member = self.members[data["member"]]
        if member in self.yet_to_look:
            self.looked_at = self._now
        self._release_device(member)

    def _release_device(self, member: Member) -> None:
        self.picked.discard(member)
        self.yet_to_look = [each for each in self.yet_to_look if each is not member]

    def _start_passing_devices(self, match: Match) -> None:
        """Whoever moves first will see their hand then, so the device comes to them last."""
        for member in self.seats:
            member.passes_device = sum(self.seat_of(m) is not None for m in member.device) > 1
            member.lays_cards &= not member.passes_device
        self.picked, self.yet_to_look = set(), []
        if match.to_act and pacing_for(match.setup.game).shows_hands_first:
            others = (self.seats[seat] for seat in match.deal.others(match.to_act[0]))
            self.yet_to_look = [member for member in others if member.passes_device]

    # The game

    def _prepare(self, data: Data) -> None:
        self.prepared = Preparation.from_log(data)

    def _start_match(self, data: Data) -> None:
        names = [member.name or "" for member in self.seats]
        setup = make_setup(self.rules.game, names, self.rules.reading, data["options"])
        seed = self.prepared.shuffle_seed if self.prepared else None
        self.match = Match(setup, data["dealer"], seed)
        if self.prepared:
            self.match.remarks = {"notes": self.prepared.note}
        self.matches.append(self.match)
        self.cut = data["cut"]
        self.paused = False
        self.started_at = self._now
        self.standings.note_start(self._now)
        self.members_at_start = len(self.members)
        self.balances.append(self.match.balances)
        self.points.append(self.match.points)

    def _deal(self, data: Data) -> None:
        assert self.match
        if self.match.deal_number:
            self.history.current.detach()
        if given := self.prepared and self.prepared.deal_numbered(self.match.deal_number + 1):
            given.deal_to(self.match)
        else:
            self.match.next_deal(data["pack"])
        self.undo = UndoHistory(self.match)
        self.history.add(DealHistory(self.number, self.match, self.seats))
        self.ready = set()
        self.interests = {}
        for member in self.seats:
            member.waited_for = member.skipping = False
            member.tapped = None
            # "ask" lasts for the match, since a chance may come before its holder's first lead.
            if member.nine != "ask" or self.match.deal_number == 1:
                member.nine = "auto"
        self._start_passing_devices(self.match)
        self._game_changed(self.match)

    def _play_move(self, data: Data) -> None:
        assert self.match
        deal, seat, move_id = self.match.deal, data["seat"], data.get("id")
        together, member = deal.together, self.seats[seat]
        # Only a person's own move has an id; but so has only the last of a slip, and no timeout.
        ordered = is_armed_play(self.match, member, data["move"])
        if (move_id or together or ordered) and self.is_among_bots(member) and not member.played_by:
            self.undo.note_choice(self.match, seat)
            self.chosen = self.version
        self.undo.play(self.match, seat, data["move"], data.get("reshuffles", ()))
        _, played = deal.moves[-1]
        member.waited_for = False
        if member.skipping and (move_id or together or (played.card and member.lays_cards)):
            member.skipping = False
        if move_id:
            member.move_ids[move_id] = played
            if member.passes_device:
                self._release_device(member)
        if played.amount:
            self.raised_at = self._now
        self._game_changed(self.match, same_question=together and deal.together)

    def _take_back(self, data: Data) -> None:
        assert self.match
        if not self.match.to_act:
            self.balances.pop()
            self.points.pop()
            self.ready = set()
        self.match = self.matches[-1] = self.undo.back_to(data["moves"])
        kept = len(self.match.deal.log)
        self.history.current.end_with_take_back(self.version, data["seat"], kept)
        self.history.add(DealHistory(self.number, self.match, self.seats, kept))
        member = self.seats[data["seat"]]
        member.nine, member.tapped, member.skipping = "auto", None, False
        self.interests = {}
        self.taken_back = self.chosen = self.version
        self._game_changed(self.match)

    def _close_match(self, _: Data) -> None:
        assert self.match
        self.match.close()
        self._game_changed(self.match)

    def _return_to_lobby(self, _: Data) -> None:
        self.number += 1
        self.match = self.prepared = None
        self.paused = False
        self.cut = []
        self.balances.clear()
        self.points.clear()
        self.ready = set()
        for member in self.seats:
            member.covered, member.passes_device = None, False

    def _game_changed(self, match: Match, *, same_question: bool = False) -> None:
        self.history.current.mark(self.version)
        self.moved, self.moved_at = self.version, self._now
        if not same_question:
            self.asked, self.raised_at = self.version, self._now
        if match.deal.to_act:
            return
        self.ready = set()
        if not match.closed or match.balances != self.balances[-1]:
            self.balances.append(match.balances)
            self.points.append(match.points)
        if match.over and len(self.balances) > 1 and not self.prepared:
            self.standings.add(FinishedMatch(self.number, self.started_at), match, self.seats)

    # A score pad

    def _set_up_pad(self, data: Data) -> None:
        setup = make_setup(self.rules.game, data["players"], self.rules.reading, data["options"])
        if self.pad:
            self.pad.set_up(setup, data["dealer"])
        else:
            self.pad = ScorePad(setup, data["dealer"])

    def _enter_on_pad(self, data: Data) -> None:
        assert self.pad
        self.pad.enter(data["id"], data["outcome"])

    def _remove_from_pad(self, data: Data) -> None:
        assert self.pad
        self.pad.set_removed(data["id"], data["removed"])

    def _set_chip_value(self, data: Data) -> None:
        assert self.pad
        self.pad.chip_value = data["value"]


# An expired log is never folded.
_APPLY: Mapping[str, Callable[[Table, Data], None]] = {
    "rules": Table._set_rules,
    "settings": Table._change_settings,
    "kept": Table._keep,
    "let_go": Table._let_go,
    "invitations_cancelled": Table._cancel_invitations,
    "joined": Table._add_member,
    "token": Table._add_token,
    "picked": Table._pick,
    "looked": Table._finish_looking,
    "member": Table._change_member,
    "orders": Table._change_orders,
    "interest": Table._show_interest,
    "seats": Table._set_seats,
    "host": Table._set_host,
    "ready": Table._mark_ready,
    "reacted": Table._add_reaction,
    "said": Table._add_line,
    "key_made": Table._make_key,
    "key_used": Table._use_key,
    "prepared": Table._prepare,
    "started": Table._start_match,
    "dealt": Table._deal,
    "moved": Table._play_move,
    "taken_back": Table._take_back,
    "closed": Table._close_match,
    "next": Table._return_to_lobby,
    "pad": Table._set_up_pad,
    "pad_deal": Table._enter_on_pad,
    "pad_removed": Table._remove_from_pad,
    "pad_chip_value": Table._set_chip_value,
}
