"""Payments as sentences and as lines of a bill, with equal ones grouped."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gamester.core.events import Event
from gamester.scene.model import BillLine, Transfer
from gamester.words import Words


class Payment(NamedTuple):
    """Each of `payers` pays each of `payees` the event's amount. None is the pot."""

    event: Event
    payers: tuple[int | None, ...]
    payees: tuple[int | None, ...]

    @property
    def transfers(self) -> tuple[Transfer, ...]:
        amount = self.event.amount or 0
        return tuple(Transfer(each, to, amount) for each in self.payers for to in self.payees)


def group_payments(events: Sequence[Event], players: int) -> Iterator[Payment]:
    """Join payments that the whole table, or all but one, makes or receives alike."""
    for _, alike in groupby(events, lambda e: (e.kind, e.reason, e.amount, e.details)):
        group = [event for event in alike if event.kind == "paid"]
        while group:
            first = group[0]
            size = players if first.to is None and len(group) >= players else players - 1
            payers = tuple(dict.fromkeys(event.seat for event in group[:size]))
            payees = tuple(dict.fromkeys(event.to for event in group[:size]))
            shared = sorted((len(payers), len(payees))) == [1, size] and first.seat is not None
            yield Payment(first, *((payers, payees) if shared else ((first.seat,), (first.to,))))
            del group[: size if shared else 1]


def payment_sentence(payment: Payment, why: str, names: Sequence[str], words: Words) -> str:
    event, payers, _ = payment
    n = event.amount or 0
    payer, payee = ("" if seat is None else names[seat] for seat in (event.seat, event.to))
    blanks = {"payer": payer, "payee": payee, "why": why}
    if event.seat is None:
        return words.plural(
            "{payee} takes {n} chip ({why}).", "{payee} takes {n} chips ({why}).", n, **blanks
        )
    if event.to is None and len(payers) == len(names):
        return words.plural(
            "Everyone puts {n} chip into the pot ({why}).",
            "Everyone puts {n} chips into the pot ({why}).",
            n,
            **blanks,
        )
    if event.to is None and len(payers) > 1:
        return words.plural(
            "The others each put {n} chip into the pot ({why}).",
            "The others each put {n} chips into the pot ({why}).",
            n,
            **blanks,
        )
    if event.to is None:
        return words.plural(
            "{payer} puts {n} chip into the pot ({why}).",
            "{payer} puts {n} chips into the pot ({why}).",
            n,
            **blanks,
        )
    if len(payers) > 1:
        return words.plural(
            "{payee} takes {n} chip from each of the others ({why}).",
            "{payee} takes {n} chips from each of the others ({why}).",
            n,
            **blanks,
        )
    if len(payment.payees) > 1:
        return words.plural(
            "{payer} pays {n} chip to each of the others ({why}).",
            "{payer} pays {n} chips to each of the others ({why}).",
            n,
            **blanks,
        )
    return words.plural(
        "{payer} pays {payee} {n} chip ({why}).",
        "{payer} pays {payee} {n} chips ({why}).",
        n,
        **blanks,
    )


def bill_line(payment: Payment, why: str, names: Sequence[str], words: Words) -> BillLine:
    def label(seats: tuple[int | None, ...]) -> str:
        if len(seats) == len(names):
            return words.say("everyone")
        if len(seats) > 1:
            return words.say("the others")
        return words.say("the pot") if seats[0] is None else str(names[seats[0]])

    event, payers, payees = payment
    each = len(payers) > 1 or len(payees) > 1
    amount = words.say("{amount} each", amount=event.amount) if each else str(event.amount)
    paying, paid = ([seat for seat in side if seat is not None] for side in (payers, payees))
    return BillLine(label(payers), label(payees), amount, why, paying, paid, event.amount or 0)
