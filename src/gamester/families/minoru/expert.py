"""Expert Minoru: the most on any bet whose odds are better than fair, and nothing on the rest."""

import random

from gamester.bots.assessment import Assessment
from gamester.bots.expert import ExpertStrategy
from gamester.bots.expert.wording import tenths
from gamester.core.errors import Phrase
from gamester.core.view import View
from gamester.families.minoru.chances import BetOdds, minoru_odds
from gamester.families.minoru.variants import is_modelled
from gamester.games.minoru import COLOURS, DONE, HORSES, ODDS


class MinoruExpert(ExpertStrategy):
    cost = 15
    applies_to = staticmethod(is_modelled)

    def assess(self, view: View, rng: random.Random) -> list[Assessment]:
        options = view.setup.options
        odds = minoru_odds(options).bets
        mine = [bet for bet in view.facts.bets if bet.seat == view.seat]
        placed = sum(bet.stake * odds[bet.on].gain for bet in mine)
        still_open = {move.target for move in view.legal_moves}
        best_gain = {
            kind: max(
                [0, *(options["max_stake"] * odds[on].gain for on in kind if on in still_open)]
            )
            for kind in (HORSES, COLOURS)
        }

        if any(best_gain.values()):
            reason = Phrase("There is still a bet that gains on average.")
        else:
            reason = Phrase("No bet that is open to you gains on average, so bet no more.")
        found = [Assessment(DONE, placed, reason)]
        for move in view.legal_moves:
            if move.target and move.amount:
                bet = odds[move.target]
                # A bet of one kind leaves the best of the other kind still to be made.
                later = best_gain[COLOURS if move.target in HORSES else HORSES]
                value = placed + move.amount * bet.gain + later
                found.append(Assessment(move, value, _reason(bet, ODDS[move.target])))
        return found


def _reason(bet: BetOdds, pays: int) -> Phrase:
    values = {"wins": tenths(100 * bet.win), "odds": pays, "share": round(100 * abs(bet.gain))}
    if bet.gain < 0:
        return Phrase(
            "This bet wins {wins}% of races at {odds} to 1, so on average it loses {share}%.",
            **values,
        )
    return Phrase(
        "This bet wins {wins}% of races at {odds} to 1, so on average it gains {share}%.", **values
    )
