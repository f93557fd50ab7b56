"""A run of deals between bots, and the limit on its size for a web page."""

import time
from typing import NamedTuple

from gamester.analysis.family import family_simulation
from gamester.analysis.intervals import FEWEST_FOR_INTERVAL, share_ci95
from gamester.analysis.tally import Estimate, Tally
from gamester.analysis.trial import Trial
from gamester.bots.expert import expert_strategy
from gamester.core.errors import BadOption, Phrase
from gamester.core.names import slug
from gamester.core.setup import Setup

MOST_PLAYERS = 12
FEWEST_DEALS, MAX_DEALS = FEWEST_FOR_INTERVAL, 50_000
MAX_HANDS = 200_000  # a hand is one quick bot's part in one deal
_DEFAULT_DEALS = 10_000


class Sample(NamedTuple):
    """Its deals are those that `gamester simulate` plays with the same seed."""

    setup: Setup
    bots: tuple[str, ...]  # one for all, or from eldest to dealer
    deals: int
    seed: int = 1


class Played(NamedTuple):
    deals: int = 0
    seats: tuple[Tally, ...] = ()
    eldest_wins: int = 0

    def gain(self, seat: int, fewest: int = FEWEST_DEALS) -> Estimate | None:
        return self.seats[seat].estimate(fewest) if self.deals >= FEWEST_DEALS else None

    def eldest_share(self) -> Estimate | None:
        if self.deals < FEWEST_DEALS:
            return None
        share = self.eldest_wins / self.deals
        return Estimate(share, share_ci95(share, self.deals))


def checked_sample(setup: Setup, bots: list[str], deals: int | None, seed: int) -> Sample:
    """Raises BadOption past a limit. With no `deals`, a quarter of the limit or less."""
    if len(setup.players) > MOST_PLAYERS:
        problem = Phrase("A study seats at most {most} players.", most=MOST_PLAYERS)
        raise BadOption("bad_players", problem)
    Trial(setup, bots)  # raises if these bots cannot play it
    names = tuple(map(slug, bots))
    most = max_deals(setup, names)
    if deals is None:
        share = min(_DEFAULT_DEALS, most // 4)
        deals = max(FEWEST_DEALS, share - share % 10 ** (len(str(share)) - 1))
    if not FEWEST_DEALS <= deals <= most:
        problem = Phrase(
            "With these players and bots, the number of deals must be from {fewest} to {most}.",
            fewest=FEWEST_DEALS,
            most=most,
        )
        raise BadOption("bad_option", problem)
    return Sample(setup, names[:1] if len(set(names)) == 1 else names, deals, seed)


def max_deals(setup: Setup, bots: tuple[str, ...]) -> int:
    """By a count and not by a clock, so that a link works on every machine or on none."""
    expert = expert_strategy(setup).cost
    seated = bots * (len(setup.players) // len(bots))
    hands: float = sum(expert if name == "expert" else 1 for name in seated)
    hands *= family_simulation(setup).deal_cost(setup)
    return max(FEWEST_DEALS, min(round(MAX_HANDS / hands), MAX_DEALS))


def play_more(sample: Sample, played: Played, seconds: float) -> Played:
    """Play for about this long, and at least one deal."""
    trial, until = Trial(sample.setup, sample.bots), time.monotonic() + seconds
    gains = []
    for number in range(played.deals, sample.deals):
        gains.append(trial.play(sample.seed, number)[-1].balances)
        if time.monotonic() > until:
            break
    seats = tuple(Tally.of(column) for column in zip(*gains, strict=True))
    return Played(
        played.deals + len(gains),
        tuple(map(Tally.merged, played.seats, seats)) if played.seats else seats,
        played.eldest_wins + sum(each[0] > 0 for each in gains),
    )
