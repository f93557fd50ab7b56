"""The counting games' actions and observations, for the adapters."""

from collections.abc import Iterable

from gamester.adapters.encoding import CARDS, Encoding, Layout, Parts, mark
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.games import _counting


class CountingEncoding(Encoding):
    def default_moves(self) -> Iterable[Move]:
        return _counting.STICK, _counting.DRAW

    def game_layout(self) -> Layout:
        game = self.setup.game
        assert issubclass(game, _counting.Counting)
        return {
            "cards": (self.count, CARDS),
            "total": (game.target + 2,),
            **dict.fromkeys(("sizes", "finished", "out", "can", "cannot"), (self.count,)),
        }

    def write_game(self, view: View, parts: Parts) -> None:
        count: _counting.Count = view.facts
        for seat, hand in enumerate(view.hands):
            mark(parts["cards"][seat], hand)
            parts["sizes"][seat] = len(hand) / count.target
        if view.hand:
            total = _counting.total(view.hand, self.options["ace"])
            mark(parts["total"], [min(total, count.target + 1)])
        mark(parts["finished"], count.finished)
        mark(parts["out"], count.out)
        for event in view.events:
            if event.kind == "answered":
                mark(parts["can" if event.detail("can") else "cannot"], [event.seat])

    def reward_bound(self) -> int:
        return 3 * self.count * int(self.options["stake"])  # the Bone, the pot and a Hitter

    def length_bound(self) -> int:
        return CARDS + self.count
