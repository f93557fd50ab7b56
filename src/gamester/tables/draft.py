"""A table's entries that are not yet stored. Moves are tried on a copy of the match."""

from typing import Any

from gamester.core.match import Match
from gamester.core.notation import write_pack
from gamester.tables.log.draft import LogDraft
from gamester.tables.prepared.preparation import Preparation, check_allowed_when_locked
from gamester.tables.table import Table


class Draft(LogDraft[Table]):
    __slots__ = ("_match", "_prepared", "table")

    def __init__(self, table: Table, now: float, spare: Match | None = None) -> None:
        """`spare` is a copy of the table's match, if there is one to hand."""
        super().__init__(table, now)
        self.table = table
        self._match = spare
        self._prepared = table.play.prepared

    def add(self, kind: str, /, **data: Any) -> None:
        if (prepared := self.table.play.prepared) and prepared.locked:
            check_allowed_when_locked(kind, data)
        super().add(kind, **data)

    @property
    def match(self) -> Match:
        """The match as it will be."""
        if not self._match:
            assert self.table.play.match
            self._match = self.table.play.match.copy()
        return self._match

    def spare_match(self) -> Match | None:
        """Once the entries are applied, a copy of the table's match that the next draft can use."""
        for entry in self.entries:
            if entry.kind != "moved":
                return None
        return self._match

    def start(self, match: Match, prepared: Preparation | None = None) -> None:
        self._match, self._prepared = match, prepared
        if prepared:
            self.add("prepared", **prepared.to_log())
        cut = [[{"seat": s, "card": str(c)} for s, c in each.items()] for each in match.cut]
        self.add("started", options=match.options, dealer=match.dealer, cut=cut)
        self.deal()

    def deal(self) -> None:
        if given := self._prepared and self._prepared.deal_numbered(self.match.deal_number + 1):
            given.deal_to(self.match)
        else:
            self.match.next_deal()
        self.add("dealt", pack=write_pack(self.match.deal.packs[0]))
        self._deal_if_instant()

    def play(self, seat: int, move: str, move_id: str | None = None) -> None:
        deal = self.match.deal
        packs = len(deal.packs)
        self.match.play(seat, move)
        data: dict[str, Any] = {"seat": seat, "move": str(deal.moves[-1][1])}
        if move_id:
            data["id"] = move_id
        if len(deal.packs) > packs:
            data["reshuffles"] = [write_pack(pack) for pack in deal.packs[packs:]]
        self.add("moved", **data)
        if not deal.to_act:
            for member in self.table.roster.seats:
                if member.covered == "moved":
                    self.add("member", member=member.id, covered=None)
        self._deal_if_instant()

    def _deal_if_instant(self) -> None:
        if (
            self.table.settings.pace == "instant"
            and not self.match.deal.to_act
            and not self.match.over
        ):
            self.deal()
