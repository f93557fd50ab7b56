"""Settling up: the transfers that bring everyone's balance back to zero."""

from collections.abc import Iterator, Sequence
from functools import cache

# The search takes 2^n steps, and a server runs it on its event loop.
MOST_PLAYERS_SEARCHED = 12


def with_pot_returned(balances: Sequence[int], paid_in: Sequence[int]) -> list[int]:
    """The balances once an unwon pot has gone back to those who paid into it.

    If part of it was won, they share the rest in proportion, odd chips by the largest remainder.
    """
    pot = -sum(balances)
    if not pot:
        return list(balances)
    weights = paid_in if any(paid_in) else [1] * len(balances)
    shares = [divmod(pot * weight, sum(weights)) for weight in weights]
    odd_chips = pot - sum(share for share, _ in shares)
    rounded_up = sorted(range(len(shares)), key=lambda seat: -shares[seat][1])[:odd_chips]
    return [chips + shares[seat][0] + (seat in rounded_up) for seat, chips in enumerate(balances)]


def transfers(balances: Sequence[int]) -> list[tuple[int, int, int]]:
    """Payer, payee and amount, for balances that sum to zero. Nobody both pays and is paid.

    A group of n that sums to zero settles in n - 1 transfers, so the most groups give the fewest.
    """
    groups: list[list[int]] = []
    unpaired: list[int] = []
    for seat, balance in enumerate(balances):
        opposite = next((other for other in unpaired if balances[other] == -balance), None)
        if opposite is not None:  # some best answer always has such a pair as a group
            unpaired.remove(opposite)
            groups.append([opposite, seat])
        elif balance:
            unpaired.append(seat)
    searched = len(unpaired) <= MOST_PLAYERS_SEARCHED
    groups += _most_groups(unpaired, balances) if searched else [unpaired]
    return sorted(transfer for group in groups for transfer in _settle_group(group, balances))


def _most_groups(seats: Sequence[int], balances: Sequence[int]) -> list[list[int]]:
    sums = [0]  # of every subset, by its bit mask
    for seat in seats:
        sums += [total + balances[seat] for total in sums]
    zero_sums = [mask for mask, total in enumerate(sums) if mask and not total]

    @cache
    def split(rest: int) -> tuple[int, ...]:
        lowest = rest & -rest
        fitting = (mask for mask in zero_sums if mask & lowest and mask & rest == mask)
        return max(((mask, *split(rest ^ mask)) for mask in fitting), key=len, default=())

    masks = split(len(sums) - 1)
    return [[seat for bit, seat in enumerate(seats) if mask >> bit & 1] for mask in masks]


def _settle_group(seats: Sequence[int], balances: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Again and again, whoever owes most pays whoever is owed most."""
    left = {seat: balances[seat] for seat in seats}
    while any(left.values()):
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        assert amount > 0, "the balances do not sum to zero"
        left[payer] += amount
        left[payee] -= amount
        yield payer, payee, amount
