"""The best feats of the match so far, and whether the host has ended the evening."""

from gamester.scene.awards import Feat, awards_for
from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Part
from gamester.tables.play.state import Play


class Ending(Part):
    """Each deal is read once, as it ends, so the end of a long match has nothing to go over."""

    def __init__(self, play: Play) -> None:
        super().__init__(play.cursor)
        self._play = play
        self._best: list[Feat] = []  # of each kind and seat, in the order of play
        self._latest: list[Feat] = []  # of a deal whose last move can still be taken back
        self.evening_ended_at: float | None = None

    @property
    def feats(self) -> list[Feat]:
        return [*self._best, *self._latest]

    @follows("moved")
    def _read_deal(self, _: Data) -> None:
        match = self._play.match
        if match and not match.deal.to_act:
            self._latest = list(awards_for(match.setup.game).feats(match.view(None)))

    @follows("taken_back")
    def _forget_deal(self, _: Data) -> None:
        self._latest = []

    @follows("dealt")
    def _keep_best(self, _: Data) -> None:
        """Ties are kept, since any of them may be just what another seat did."""
        feats = dict.fromkeys(self.feats)
        greatest_last = sorted(feats, key=lambda each: each.size)
        most = {(each.kind, each.seat): each.size for each in greatest_last}
        self._best = [each for each in feats if each.size == most[each.kind, each.seat]]
        self._latest = []

    @entry("evening_ended", {"ended": bool}, raises_version=False)
    def _end_evening(self, data: Data) -> None:
        """False when the host goes back to the table."""
        self.evening_ended_at = self.cursor.now if data["ended"] else None

    @follows("started")
    @follows("next")
    def _start_again(self, _: Data) -> None:
        self._best, self._latest, self.evening_ended_at = [], [], None
