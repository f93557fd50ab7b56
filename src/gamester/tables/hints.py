"""Help for a player at a table: hints, and taking a move back."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from weakref import WeakKeyDictionary

from gamester.bots.assessment import Assessment
from gamester.core.errors import Phrase
from gamester.lessons.hints import Hint, best_move, worded
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.members import Member
from gamester.tables.table import Table
from gamester.words import Words

MOST_HINTS_WAITING = 8


def may_have_hints(table: Table, member: Member | None) -> bool:
    return table.seat_of(member) is not None and (table.hints or table.is_among_bots(member))


def may_take_back(table: Table, member: Member | None) -> bool:
    return table.status == "playing" and table.is_among_bots(member) and bool(table.undo.choices)


def take_back(draft: Draft, member: Member, version: int) -> None:
    """Back to this person's last choice in the deal. Asked twice on one version, it goes once."""
    table = draft.table
    if not table.is_among_bots(member):
        raise bad_request(Phrase("A move can be taken back only when you play bots alone."))
    if version < table.chosen:
        raise Refusal("stale", Phrase("The table has moved on since then."))
    if not may_take_back(table, member):
        raise bad_request(Phrase("There is no move to take back."))
    if table.paused:
        raise Refusal("paused", Phrase("The game is paused."))
    draft.add("taken_back", seat=table.seat_of(member), moves=table.undo.choices[-1])


class Adviser:
    """One thread thinks of all hints, so that they never keep a table's bots waiting.

    A person has one thought at a time, and one for each position however often they ask.
    """

    def __init__(self) -> None:
        self._thinker = ThreadPoolExecutor(1, "hints")
        self._waiting: set[Future[Assessment]] = set()
        self._latest: WeakKeyDictionary[Table, dict[int, tuple[int, Future[Assessment]]]]
        self._latest = WeakKeyDictionary()

    async def hint(self, table: Table, member: Member, words: Words) -> Hint:
        if not table.match or table.seat_of(member) is None:
            raise bad_request(Phrase("You have no seat in this match."))
        if not may_have_hints(table, member):
            raise Refusal("not_host", Phrase("Among people, hints need the host's leave."))
        view = table.match.view(table.seat_of(member))
        if not view.legal_moves:
            raise bad_request(Phrase("This seat has no move to make now."))
        latest = self._latest.setdefault(table, {})
        about, thought = latest.get(member.id, (None, None))
        if not thought or about != table.moved:
            self._waiting = {each for each in self._waiting if not each.done()}
            if thought in self._waiting or len(self._waiting) >= MOST_HINTS_WAITING:
                raise Refusal("slow_down", Phrase("Not so fast. Try again in a moment."))
            thought = self._thinker.submit(best_move, view)
            self._waiting.add(thought)
            latest[member.id] = table.moved, thought
        return worded(await asyncio.shield(asyncio.wrap_future(thought)), view, words)
