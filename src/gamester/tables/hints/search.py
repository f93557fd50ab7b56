"""Hints for the players at live tables."""

import asyncio
from functools import partial
from weakref import WeakKeyDictionary

from gamester.bots.assessment import Assessment
from gamester.core.errors import Phrase
from gamester.lessons.hints import Hint, best_move, hint_text
from gamester.tables.errors import Refusal, bad_request, no_help, too_fast
from gamester.tables.fairness import CLIENT, is_over_share
from gamester.tables.prepared.preparation import is_practice
from gamester.tables.roster.members import Member
from gamester.tables.table import Table
from gamester.tables.timing.bot_runner import BotRunner
from gamester.words import Words

MOST_HINTS_WAITING = 8
Search = asyncio.Future[Assessment]


def may_have_hints(table: Table, member: Member | None) -> bool:
    if table.roster.seat_of(member) is None or not table.play.allows_help:
        return False
    for_all = table.settings.hints or is_practice(table.play.prepared)
    return for_all or table.roster.is_among_bots(member)


class Hints:
    """A person has one search at a time, and one for each position however often they ask."""

    def __init__(self, runner: BotRunner) -> None:
        self._runner = runner
        self._waiting: dict[Search, str] = {}  # and the client that asked for each
        # By member: the version that their latest search is for, and the search.
        self._latest: WeakKeyDictionary[Table, dict[int, tuple[int, Search]]] = WeakKeyDictionary()

    async def hint(self, table: Table, member: Member, words: Words) -> Hint:
        if not (rules := table.orders.rules_of(member)):
            raise bad_request(Phrase("You have no seat in this match."))
        if not table.play.allows_help:
            raise no_help()
        if not may_have_hints(table, member):
            raise Refusal("not_host", Phrase("Among people, hints need the host's leave."))
        view = rules.match.view(rules.seat)
        if not view.legal_moves:
            raise bad_request(Phrase("This seat has no move to make now."))
        latest = self._latest.setdefault(table, {})
        version, search = latest.get(member.id, (None, None))
        if not search or version != table.play.moved_version:
            self._waiting = {each: who for each, who in self._waiting.items() if not each.done()}
            if search in self._waiting or is_over_share(self._waiting.values(), MOST_HINTS_WAITING):
                raise too_fast()
            search = self._runner.run("hints", partial(best_move, view))
            self._waiting[search] = CLIENT.get()
            latest[member.id] = table.play.moved_version, search
        best = await asyncio.shield(search)
        return hint_text(best, view, words, rules.counted_on(best, view))
