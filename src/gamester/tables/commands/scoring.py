"""Keeping a score pad. It is a table with no seats, whose host enters each deal's outcome."""

from collections.abc import Sequence

from gamester.core.errors import Phrase
from gamester.pad.fields import Outcome
from gamester.pad.score_pad import ScorePad, list_entries
from gamester.scene.chip_value import read_chip_value
from gamester.tables.commands.seating import distinct_name, write_rules
from gamester.tables.draft import Draft
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.match_settings import MatchSettings
from gamester.tables.table import Table
from gamester.tables.tokens import hashed

_LONGEST_ID = 64


def refuse_pad(table: Table) -> None:
    """For every request that is about playing, so that no client takes a pad for a lobby."""
    if table.pad:
        problem = Phrase(
            "“{code}” is a score pad, not a table. Open it in a browser.", code=table.code
        )
        raise Refusal("not_found", problem)


def pad_of(table: Table) -> ScorePad:
    if not table.pad:
        problem = Phrase("“{code}” is a table, not a score pad.", code=table.code)
        raise Refusal("not_found", problem)
    return table.pad


def place_of(pad: ScorePad, deal_id: str) -> int:
    if (place := pad.place_of(deal_id)) is None:
        raise Refusal("not_found", Phrase("This pad has no such deal."))
    return place


def open_pad(
    draft: Draft, rules: MatchSettings, players: Sequence[str], dealer: int, token: str
) -> None:
    draft.add("joined", name=None, bot=None, token=hashed(token))
    draft.add("host", member=0)
    set_up(draft, rules, players, dealer)


def set_up(draft: Draft, rules: MatchSettings, players: Sequence[str], dealer: int) -> None:
    """The deals that have been entered stay, and are counted by these rules."""
    pad = draft.table.pad
    if pad and pad.deals and len(players) != len(pad.setup.players):
        raise bad_request(Phrase("For another number of players, start a new pad."))
    rules.setup(len(players)).seat_of(dealer)
    names: list[str] = []
    for typed in players:
        names.append(distinct_name(typed, names))
    write_rules(draft, rules)
    draft.add("pad", players=names, dealer=dealer, options=dict(rules.setup(names).options))


def enter(draft: Draft, deal_id: str, version: int, entered: Outcome) -> None:
    """Add a deal, or correct the one with that id. Safe to repeat."""
    pad = pad_of(draft.table)
    if not (0 < len(deal_id) <= _LONGEST_ID and deal_id.isprintable()):
        raise bad_request(Phrase("A deal's id must be 1 to 64 printable characters."))
    known = pad.place_of(deal_id)
    place = len(pad.deals) if known is None else known
    outcome = pad.checked(place, entered)
    if known is not None and pad.deals[place].outcome == outcome:
        return
    if version != draft.table.version:
        raise Refusal("stale", Phrase("The pad has changed meanwhile. Check it, and save again."))
    _require_room(pad, deal_id, outcome)
    draft.add("pad_deal", id=deal_id, outcome=outcome)


def set_removed(draft: Draft, deal_id: str, removed: bool) -> None:
    pad = pad_of(draft.table)
    deal = pad.deals[place_of(pad, deal_id)]
    if deal.removed == removed:
        return
    if not removed:
        _require_room(pad, deal_id, deal.outcome)
    draft.add("pad_removed", id=deal_id, removed=removed)


def _require_room(pad: ScorePad, deal_id: str, outcome: Outcome) -> None:
    if problem := pad.why_no_room(deal_id, list_entries(outcome)):
        raise bad_request(problem)


def set_chip_value(draft: Draft, typed: str) -> None:
    pad = pad_of(draft.table)
    read_chip_value(typed)
    if (value := " ".join(typed.split())) != pad.chip_value:
        draft.add("pad_chip_value", value=value)
