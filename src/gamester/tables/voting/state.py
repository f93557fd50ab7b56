"""Whether the table is choosing its next game, and who has voted for which."""

from gamester.routing import Json
from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Cursor, Part


class Voting(Part):
    def __init__(self, cursor: Cursor) -> None:
        super().__init__(cursor)
        self.is_open = False
        self.votes: dict[int, str] = {}  # a game's name, by the member's number

    def page_json(self) -> Json:
        votes = [{"member": member, "game": game} for member, game in self.votes.items()]
        return {"voting": {"votes": votes} if self.is_open else None}

    @entry("vote_opened")
    def _open(self, _: Data) -> None:
        self.is_open = True

    @entry("voted", {"member": int, "game": str | None}, raises_version=False)
    def _vote(self, data: Data) -> None:
        self.votes.pop(data["member"], None)
        if data["game"]:
            self.votes[data["member"]] = data["game"]

    @follows("member")
    def _drop_vote_of_leaver(self, data: Data) -> None:
        if data.get("gone") or data.get("absent"):
            self.votes.pop(data["member"], None)

    @follows("rules")
    @follows("started")
    def _close(self, _: Data) -> None:
        self.is_open = False
        self.votes.clear()
