"""The rule pages of Manille and Comet: how the pack is shared out."""

from typing import Any

from gamester.core.cards import Card
from gamester.core.setup import Setup
from gamester.games._runs import Runs
from gamester.games.comet import SPARE, TAKEN_OUT
from gamester.rulebook.parts import PageParts, Share
from gamester.rulebook.template_values import with_players


class RunsPageParts(PageParts):
    def template_values(self) -> dict[str, Any]:
        setup = self.setup
        hand = _hand_size(setup)
        return {
            "hand": hand,
            "hand_sizes": [str(share.hand) for share in self.shares()],
            "left_over": len(setup.cards) - hand * len(setup.players),
            "taken_out": [self.words.card(card) for card in _taken_out(setup)],
        }

    def shares(self) -> list[Share]:
        setups = [with_players(self.setup, count) for count in self.setup.game.players]
        return [
            Share(len(each.players), _hand_size(each), len(_taken_out(each))) for each in setups
        ]


def _hand_size(setup: Setup) -> int:
    assert issubclass(setup.game, Runs)
    return len(setup.game.share_out(setup.cards, setup)[0])


def _taken_out(setup: Setup) -> list[Card]:
    return [card for card in (TAKEN_OUT, *SPARE) if card not in setup.cards]
