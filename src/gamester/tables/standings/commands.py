"""Settling up, and the host's corrections: striking a match, and saying who someone is."""

from collections.abc import Sequence

from gamester.core.errors import Phrase
from gamester.core.view import plain
from gamester.evening.reckonings import reckonings_json
from gamester.evening.results import by_evening, totals_of
from gamester.routing import Json, action
from gamester.scene.chip_value import read_chip_value
from gamester.scene.settlement import settlement
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.live_table import LiveTable
from gamester.tables.roster import seating
from gamester.tables.roster.members import Member
from gamester.tables.roster.presence import Presence
from gamester.tables.standings.page import names_of, naming
from gamester.tables.standings.state import MatchResult
from gamester.tables.table import Table
from gamester.words import Words


@action("settlement", "reader", method="GET")
def settle_up(live: LiveTable, words: Words, value: str = "") -> Json:
    table, standings, chip_value = live.table, live.table.standings, read_chip_value(value)
    evenings = by_evening(standings.counted(standings.results))
    names, now = naming(table, words), live.clock.now()
    answer = reckonings_json(evenings, _mark, names, now, chip_value, words)
    latest = max(standings.settlings, default=None)
    undo = latest and {"id": latest, "at": standings.settlings[latest].at}
    alone, match = None, table.play.match
    owed = {each.number for each in (evenings or [[]])[-1] if not each.is_settled}
    is_part_of_more = table.play.number in owed and len(owed) > 1
    if match and match.over and (is_part_of_more or table.play.prepared):
        alone = settlement(match.players, match.balances, match.deal.paid_in, chip_value, words)
    return answer | {"undo": undo, "match": plain(alone)}


def _mark(results: Sequence[MatchResult]) -> list[int]:
    return [results[0].position, results[-1].position, len(results)]


@action("settle", "host")
def mark_settled(draft: Draft, mark: tuple[int, int, int]) -> None:
    """Just what was shown. Safe to repeat."""
    standings, (first, last, _) = draft.table.standings, mark
    if any(_mark(each.results) == [*mark] for each in standings.settlings.values() if each.results):
        return
    if not (results := standings.between(first, last)) or _mark(results) != [*mark]:
        raise Refusal("stale", Phrase("The totals have changed since they were shown. Look again."))
    draft.add("settled", first=first, last=last)


@action("unsettle", "host")
def undo_settling(draft: Draft, id: int) -> None:
    if id in draft.table.standings.settlings:
        draft.add("unsettled", settled=id)


@action("strike", "host")
def strike(draft: Draft, match: int, struck: bool) -> None:
    standings = draft.table.standings
    if not any(each.number == match and each.winners is not None for each in standings.results):
        raise Refusal("not_found", Phrase("The standings have no match {number}.", number=match))
    if (match in standings.struck) != struck:
        draft.add("struck", match=match, struck=struck)


@action("earlier-people", "host", method="GET")
def earlier_people(live: LiveTable, words: Words, member: int) -> list[Json]:
    """Whom this member may have been, and whom the host has said that they were."""
    table, standings = live.table, live.table.standings
    same_as = standings.same_as
    was = _may_have_been(table, table.roster.find(member), live.presence, live.clock.now())
    others = {old: who for old, who in same_as.items() if who != member}
    totals = totals_of(standings.counted(standings.results), others)
    names = names_of(table, (*was, member), words)
    return [
        {"id": who, "name": names[who], "chips": totals[who].chips, "same": who in same_as}
        for who in sorted(was, key=names.__getitem__)
    ]


@action("same-person", "host")
def say_who(
    draft: Draft, caller: Member, presence: Presence, member: int, was: int, same: bool
) -> None:
    """The earlier place ends, so that one person does not have two."""
    table = draft.table
    if was not in _may_have_been(table, table.roster.find(member), presence, draft.now):
        raise bad_request(Phrase("Those two are both here, or have played each other."))
    if (was in table.standings.same_as) != same:
        draft.add("same_person", member=member, was=was, same=same)
        seating.remove(draft, caller, was, presence)


def _may_have_been(table: Table, member: Member, presence: Presence, now: float) -> set[int]:
    standings, members = table.standings, table.roster.members
    if not member.is_guest or member.id in standings.same_as:
        return set()
    own = {was for was, who in standings.same_as.items() if who == member.id}
    met = {who for each in table.play.played if member.id in each.seats for who in each.seats}
    playing = table.roster.seats if table.play.match else ()
    return own | {
        who
        for who in standings.players - met - standings.same_as.keys() - {member.id}
        if members[who].gone or not (members[who] in playing or presence.is_here(members[who], now))
    }
