"""How long a table pauses and waits, in seconds."""

from math import inf
from typing import Literal, NamedTuple

PaceName = Literal["relaxed", "brisk", "instant"]


class Pace(NamedTuple):
    cut: float = 0  # to look at the cut for deal
    dealing: float = 0  # for the cards to reach the hands
    bot: float = 0  # before a bot's move
    thinking: float = 0  # the same, where a bot that searches sits at the table
    forced: float = 0  # before a move that plays itself
    cut_in: float = 0  # the same, while someone may yet choose to cut in with a card
    lay: float = 0  # for someone to lay their own card, before it goes by itself
    bidding: float = 0  # after the last bid, until silence is a pass
    row: float = 0  # for each row of cards that is turned after the last move
    hand: float = 0  # for each hand that is shown then
    bill: float = 0  # after a deal, on top of its rows and hands
    away: float = 0  # from a person's disconnection until a bot covers for them
    last_call: float = 0  # the least that the table is seen to wait for them
    idle: float = 0  # until a bot covers for someone who is here and does not move
    host: float = 0  # from the host's disconnection until hosting passes on
    lease: float = 10  # a request counts as presence for this long


PACES: dict[str, Pace] = {
    "relaxed": Pace(
        cut=6,
        dealing=1,
        bot=1.1,
        thinking=1.3,
        forced=0.7,
        cut_in=1.6,
        lay=3,
        bidding=12,
        row=1.2,
        hand=1.3,
        bill=11,
        away=30,
        last_call=8,
        idle=180,
        host=60,
    ),
    "brisk": Pace(
        cut=4,
        dealing=0.6,
        bot=0.6,
        thinking=1.3,
        forced=0.4,
        cut_in=1.1,
        lay=2,
        bidding=6,
        row=0.8,
        hand=0.9,
        bill=7,
        away=15,
        last_call=5,
        idle=60,
        host=60,
    ),
    "instant": Pace(),
}
# Alone against bots nobody else needs time to follow, or to cut in.
PACES["relaxed alone"] = PACES["relaxed"]._replace(
    cut=3, dealing=0.7, bot=0.45, forced=0.3, cut_in=0.35, lay=5, row=0.9, hand=0.45
)
PACES["brisk alone"] = PACES["brisk"]._replace(
    cut=2, dealing=0.5, bot=0.3, forced=0.2, cut_in=0.25, lay=3, row=0.6, hand=0.35
)
_SKIPPING = 0.04  # long enough for a bot that does not search


def solo_pace(name: str, *, skipping: bool) -> Pace:
    """Skipping leaves a searching bot its fixed time, or its speed would show its hand."""
    pace = PACES[f"{name} alone"]
    if not skipping:
        return pace
    pause = min(_SKIPPING, pace.forced)
    return pace._replace(dealing=0, bot=pause, forced=pause, cut_in=pause)


def without_countdowns(pace: Pace) -> Pace:
    """So that nobody can stop the table, it goes on after a long wait, with no clock shown."""
    patience = PACES["relaxed"].idle
    return pace._replace(lay=inf, bidding=inf, idle=patience, bill=patience)
