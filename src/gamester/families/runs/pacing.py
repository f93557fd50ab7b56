"""A run goes in beats. Each holds a round of passes and the card that ends it.

A beat's length depends only on what is public, so it does not show who had a choice.
"""

from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.families.runs.auto_moves import nine_is_optional, several_cards_fit
from gamester.games._runs import PASS, Runs
from gamester.tables.auto_moves import auto_move
from gamester.tables.draft import Draft
from gamester.tables.pacing import Pacing


class RunsPacing(Pacing):
    @classmethod
    def deal_seconds(cls, players: int) -> float:
        return 80

    def plan(self) -> None:
        match = self.match
        if _in_a_run(match) and self._plays_itself(match.to_act[0]):
            due = self.count_down("beat", self.table.moved_at, self._beat_seconds())
            self.add(due, self._play_beat)
            self._think_ahead()
        else:
            super().plan()

    def _plays_itself(self, seat: int) -> bool:
        return seat in self.bots or bool(auto_move(self.match, seat, self.table.seats[seat]))

    def _beat_seconds(self) -> float:
        if nine_is_optional(self.match.view(None)):
            return self.with_thinking_time(self.pace.nine)
        if several_cards_fit(_deal(self.match)):
            return self.with_thinking_time(self.pace.forced)
        return self.pace.forced

    def _think_ahead(self) -> None:
        """Bots with a choice start thinking now, as if every seat before them had passed."""
        ahead = self.match.copy()
        while _in_a_run(ahead):
            [seat] = ahead.to_act
            legal = ahead.legal_moves(seat)
            if seat in self.bots and len(legal) > 1:
                self.runner.think(ahead, {seat: self.bots[seat]})
            if PASS not in legal:
                break
            ahead.play(seat, PASS)

    def _play_beat(self, draft: Draft) -> None:
        match = draft.match
        move: Move | None = PASS
        while move is PASS and _in_a_run(match):
            [seat] = match.to_act
            if seat in self.bots:
                move = self.runner.move_now(match, seat, self.bots[seat])
            else:
                move = auto_move(match, seat, self.table.seats[seat])
            if move:
                draft.play(seat, move)


def _deal(match: Match) -> Runs:
    assert isinstance(match.deal, Runs)
    return match.deal


def _in_a_run(match: Match) -> bool:
    return bool(_deal(match).needed)
