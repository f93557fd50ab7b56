"""The one device that may change a pad, and the key that hands the pad to another."""

from gamester.tables.log.entries import Data, entry
from gamester.tables.log.state import Part


class Keeper(Part):
    token_hash = ""
    key_hash: str | None = None
    key_made_at: float = 0

    @entry("joined", {"name": str | None, "bot": str | None, "token": str})
    def _set_token(self, data: Data) -> None:
        self.token_hash = data["token"]

    @entry("host", {"member": int})
    def _count_a_version(self, _: Data) -> None:
        """It says nothing that "joined" does not."""

    @entry("pad_key", {"key": str}, raises_version=False)
    def _set_key(self, data: Data) -> None:
        self.key_hash, self.key_made_at = data["key"], self.cursor.now

    @entry("pad_handed", {"token": str})
    def _hand_over(self, data: Data) -> None:
        self.token_hash, self.key_hash = data["token"], None
