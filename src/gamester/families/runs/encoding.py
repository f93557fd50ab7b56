"""The actions and observations of Manille and Comet, for the adapters."""

from collections.abc import Iterable

from gamester.adapters.encoding import CARDS, Encoding, Layout, Parts, mark
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.games import _runs


class RunsEncoding(Encoding):
    def default_moves(self) -> Iterable[Move]:
        return *_runs.PLAY, _runs.PASS

    def game_layout(self) -> Layout:
        return {
            **dict.fromkeys(("hand", "needed"), (CARDS,)),
            **dict.fromkeys(("played", "lacks", "holds"), (self.count, CARDS)),
            **dict.fromkeys(("sizes", "last_player"), (self.count,)),
            **dict.fromkeys(("passes", "streak"), (1,)),
        }

    def write_game(self, view: View, parts: Parts) -> None:
        run: _runs.Run = view.facts
        share = CARDS // self.count
        mark(parts["hand"], view.hand)
        mark(parts["needed"], run.needed)
        streak = 0
        for event in view.events:
            if event.move and event.move.card:
                parts["played"][event.seat, event.move.card] = 1
                streak = streak + 1 if event.seat == run.last_player else 0
        for seat, hand in enumerate(view.hands):
            mark(parts["lacks"][seat], run.lacks[seat])
            mark(parts["holds"][seat], run.holds[seat])
            parts["sizes"][seat] = len(hand) / share
        mark(parts["last_player"], [run.last_player])
        parts["passes"][0] = run.passes / self.count
        parts["streak"][0] = streak / share

    def reward_bound(self) -> int:
        # Manille pays at most 8 for a card. That leaves room for all of Comet's but the antes.
        return 8 * CARDS + self.count * int(self.options.get("ante", 0))

    def length_bound(self) -> int:
        return CARDS * (self.count + 1)

    def scores(self, match: Match) -> list[int]:
        return match.balances  # Manille's points leave out what the losers paid
