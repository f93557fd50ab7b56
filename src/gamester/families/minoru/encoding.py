"""Minoru's actions and observations, for the adapters."""

from collections.abc import Iterable

from gamester.adapters.encoding import Encoding, Layout, Parts
from gamester.core.moves import Move, amount_moves
from gamester.core.view import View
from gamester.games import minoru

_BETS = (*minoru.HORSES, *minoru.COLOURS)


class MinoruEncoding(Encoding):
    def default_moves(self) -> Iterable[Move]:
        yield minoru.DONE
        for target in _BETS:
            yield from amount_moves("bet", self.options["max_stake"], target)

    def game_layout(self) -> Layout:
        return {"bets": (self.count, len(_BETS)), "positions": (len(minoru.HORSES),)}

    def write_game(self, view: View, parts: Parts) -> None:
        race: minoru.Race = view.facts
        for seat, on, stake in race.bets:
            parts["bets"][seat, _BETS.index(on)] = stake / self.options["max_stake"]
        parts["positions"][:] = race.positions
        parts["positions"] /= self.options["steps"]

    def reward_bound(self) -> int:
        best_odds = max(minoru.ODDS.values()) + 1  # a horse and its colour
        return (self.count - 1) * best_odds * int(self.options["max_stake"])

    def length_bound(self) -> int:
        return 3 * (self.count - 1)
