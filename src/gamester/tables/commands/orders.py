"""Standing orders: what a table does for a person without asking, and when it waits for them."""

from dataclasses import replace
from functools import partial
from typing import Any

from gamester.bots.auto_moves import auto_moves_for
from gamester.core.errors import Phrase, quoted
from gamester.core.notation import find_card
from gamester.tables.auto_moves import may_arm
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request, too_late
from gamester.tables.members import Member
from gamester.tables.pacing import pacing_for
from gamester.tables.table import Table

_PLAIN_ORDERS = "auto", "play", "hold"  # for the optional card, and open to anyone at any time


def set_orders(draft: Draft, member: Member, changes: dict[str, Any]) -> None:
    if "nine" in changes:
        changes = changes | {"nine": _checked_nine(draft.table, member, changes["nine"])}
        _refuse_if_committed(draft.table, member, changes["nine"])
    if "tap" in changes and changes["tap"] not in _cards_to_lay(draft.table, member)[:1]:
        return  # it has gone by itself meanwhile
    if changes.get("skip") and (member is not draft.table.solo_player or member.skipping):
        return
    # A new order is meant to be carried out.
    if member.waited_for and any(map(changes.get, ("keep", "turn", "nine"))):
        changes = changes | {"wait": False}
    draft.add("orders", member=member.id, **changes)


def _refuse_if_committed(table: Table, member: Member, order: str) -> None:
    if (seat := table.seat_of(member)) is not None:
        committed = partial(pacing_for(table.rules.game).committed_move, table, seat)
        if (move := committed(member)) and committed(replace(member, nine=order)) is not move:
            raise too_late()


def _checked_nine(table: Table, member: Member, order: str) -> str:
    if order in _PLAIN_ORDERS:
        return order
    choices = _nine_choices(table, member)
    if order == "ask":
        if not choices.get("may_ask"):
            raise bad_request(Phrase("The table cannot stop to ask you about that card."))
        return order
    if (named := str(find_card(order))) not in choices.get("replaceable", ()):
        raise bad_request(Phrase("You cannot play in place of “{card}”.", card=quoted(order)))
    return named


def wait_for(draft: Draft, member: Member) -> None:
    """For someone who plays bots alone, make a round of bids wait until they have moved."""
    table, match = draft.table, draft.table.match
    in_a_round = match and table.seat_of(member) in match.to_act and match.deal.together
    if in_a_round and table.is_among_bots(member) and not member.waited_for:
        draft.add("orders", member=member.id, wait=True)


def orders_json(table: Table, member: Member | None) -> dict[str, Any]:
    """For a page: this person's orders, and those that they could give for the optional card."""
    if not member:
        return {"orders": None, "may_arm": False}
    choices = _nine_choices(table, member)
    lapsed = member.nine not in (*_PLAIN_ORDERS, "ask", *choices.get("replaceable", ()))
    lapsed |= table.seat_of(member) is None  # the order would tell of a hand that is not shown
    orders = {"keep": member.keep, "turn": member.turn, "nine": "auto" if lapsed else member.nine}
    to_lay = _cards_to_lay(table, member)
    pacing = {
        "lively": member.lively,
        "lay": member.lays_cards,
        "to_lay": to_lay,
        "tapped": member.tapped in to_lay[:1],
    }
    return {"orders": orders | choices | pacing, "may_arm": bool(choices)}


def _cards_to_lay(table: Table, member: Member) -> list[str]:
    match, seat = table.match, table.seat_of(member)
    if not match or seat is None or table.pace == "instant":
        return []
    if not member.lays_cards or member.waited_for or member.covered:
        return []
    return [*map(str, auto_moves_for(match.setup.game).cards_to_lay(match, seat, member))]


def _nine_choices(table: Table, member: Member) -> dict[str, Any]:
    """Empty unless they hold the optional card at a table that makes moves for them."""
    match, seat = table.match, table.seat_of(member)
    if not match or seat is None or not match.to_act or table.pace == "instant":
        return {}
    auto_moves, view = auto_moves_for(match.setup.game), match.view(seat)
    if not may_arm(view):
        return {}
    may_ask = auto_moves.may_ask(view, alone=table.is_among_bots(member))
    return {
        "may_ask": may_ask and not member.passes_device,
        "replaceable": [str(card) for card in auto_moves.replaceable_cards(view)],
    }
