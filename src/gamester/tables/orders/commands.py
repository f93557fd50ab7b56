"""Giving standing orders, and what a page is sent about them."""

from dataclasses import replace
from typing import Any

from gamester.core.errors import Phrase
from gamester.routing import Json, action
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request, too_late
from gamester.tables.log.draft import given
from gamester.tables.roster.members import Member, Viewer
from gamester.tables.table import Table


@action("orders")
def set_orders(
    draft: Draft,
    caller: Member,
    lively: bool | None = None,
    lay: bool | None = None,
    tap: str | None = None,
    skip: bool | None = None,
    **of_family: Any,
) -> None:
    table, orders = draft.table, draft.table.orders[caller]
    if tap is not None and tap not in _cards_to_lay(table, caller)[:1]:
        return  # it has gone by itself meanwhile
    if skip and (caller is not table.orders.solo_player or orders.skipping):
        return
    changes = of_family and _checked(table, caller, of_family)
    if orders.waited_for and any(changes.values()):  # a new order is meant to be carried out
        changes["wait"] = False
    changes |= given(lively=lively, lay=lay, tap=tap, skip=skip)
    draft.add("orders", member=caller.id, **changes)


def _checked(table: Table, member: Member, typed: Json) -> Json:
    if not (rules := table.orders.rules_of(member)):
        raise bad_request(Phrase("You have no seat in this match."))
    changes = {name: rules.checked(name, value) for name, value in typed.items()}
    after = replace(rules, orders=replace(rules.orders, given=rules.orders.given | changes))
    if (move := rules.committed_move()) and after.committed_move() is not move:
        raise too_late()
    return changes


def wait_for(draft: Draft, member: Member) -> None:
    """For someone who plays bots alone, stop every countdown and order until they have moved."""
    rules = draft.table.orders.rules_of(member)
    if rules and rules.alone and rules.seat in rules.match.to_act and not rules.orders.waited_for:
        draft.add("orders", member=member.id, wait=True)


def orders_json(table: Table, member: Viewer) -> Json:
    if not member:
        return {"orders": None, "may_arm": False}
    rules, orders = table.orders.rules_of(member), table.orders[member]
    shown = rules.page_json() if rules else {}
    to_lay = _cards_to_lay(table, member)
    shown |= {"lively": orders.plays_from_page, "lay": orders.lays_cards, "to_lay": to_lay}
    shown["tapped"] = orders.tapped in to_lay[:1]
    return {"may_arm": shown.pop("may_arm", False), "orders": shown}


def _cards_to_lay(table: Table, member: Member) -> list[str]:
    rules, orders = table.orders.rules_of(member), table.orders[member]
    lays = orders.lays_cards and not orders.waited_for and not member.covered
    return rules.cards_to_lay() if rules and rules.timed and lays else []
