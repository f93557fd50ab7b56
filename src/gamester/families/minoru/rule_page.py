"""Minoru's rule page: the odds of each bet, and the track."""

from functools import cache, cached_property
from typing import Any

from gamester.core.match import Match
from gamester.core.setup import make_setup
from gamester.families.minoru.chances import RaceOdds, minoru_odds
from gamester.families.minoru.move_names import bet_name
from gamester.games.minoru import COLOUR, HORSES, ODDS, Minoru
from gamester.rulebook.parts import BetRow, PageParts
from gamester.rulebook.pictures import Lane
from gamester.rulebook.template_values import percent
from gamester.words import game_words

# The horses of the account's six bettors. It does not say which of the two at 2 to 1.
_SIX_BETS = ("black-2", "black-5", "black-5", "red-7", "red-7", "red-10")


class MinoruPageParts(PageParts):
    @cached_property
    def _odds(self) -> RaceOdds:
        return minoru_odds(self.options)

    def template_values(self) -> dict[str, Any]:
        ranked = sorted(self.bet_rows(), key=lambda row: self._odds.bets[row.name].gain)
        return {
            "odds": [ODDS[horse] for horse in HORSES],
            "horses": [bet_name(horse, self.words) for horse in HORSES],
            "races": self._odds.races,
            "worst": ranked[0],
            "best": ranked[-1],
            "six_bettors": [(bet_name(horse, self.words), _banker_gain(horse)) for horse in HORSES],
            "six_bettors_mean": self.words.decimal(
                -sum(self._odds.bets[horse].gain for horse in _SIX_BETS), signed=True
            ),
        }

    def bet_rows(self) -> tuple[BetRow, ...]:
        labels = game_words(self.setup.game, self.words.language).get("bets", {})
        return tuple(
            BetRow(
                name,
                labels.get(name, name),
                percent(bet.win, self.words, 1) + self._margin(bet.win_ci95),
                percent(bet.gain, self.words, 1, signed=True) + self._margin(bet.gain_ci95),
            )
            for name, bet in self._odds.bets.items()
        )

    def _margin(self, ci95: float) -> str:
        return f" ± {percent(max(ci95, 0.001), self.words, 1)}" if self._odds.sampled else ""

    def win_chances(self) -> dict[str, str]:
        bets = self._odds.bets
        return {on: percent(bet.win, self.words, int(bet.win < 0.1)) for on, bet in bets.items()}

    def extra_json(self) -> dict[str, Any]:
        bets = {name: bet._asdict() for name, bet in self._odds.bets.items()}
        return {"bets": bets, "sampled": self._odds.sampled}

    def lanes(self) -> tuple[Lane, ...]:
        return tuple(
            Lane(bet_name(horse, self.words), COLOUR[horse], ODDS[horse], steps)
            for horse, steps in zip(HORSES, self.options["steps"], strict=True)
        )


@cache
def _banker_gain(winner: str) -> int:
    """From a chip on each of the six bets, in a race of one row that this horse wins."""
    one_row = {"steps": [1] * len(HORSES), "horse_cards": False}
    match = Match(make_setup(Minoru, len(_SIX_BETS) + 1, None, one_row))
    row = ["2C", "3C", "4C", "5C"]
    row.insert(HORSES.index(winner), "AC")
    match.next_deal(" ".join(row))
    for seat, horse in enumerate(_SIX_BETS):
        match.play(seat, f"bet {horse} 1")
        match.play(seat, "done")
    return match.balances[match.dealer]
