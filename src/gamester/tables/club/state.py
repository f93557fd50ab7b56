"""A table that has a name is kept: it is private, and does not expire."""

from gamester.tables.log.entries import Data, entry
from gamester.tables.log.state import Part
from gamester.tables.roster.access import Access
from gamester.tables.tokens import hashed


class Club(Part):
    def __init__(self, access: Access) -> None:
        super().__init__(access.cursor)
        self._access = access
        self.name: str | None = None
        self.secret = ""  # from which its invitations follow

    @entry("kept", {"name": str}, raises_version=False)
    def _keep(self, data: Data) -> None:
        if not self.name:
            self._renew_secret(data)
        self.name = data["name"]

    @entry("let_go", raises_version=False)
    def _let_go(self, _: Data) -> None:
        self.name = None

    @entry("invitations_cancelled", raises_version=False)
    def _renew_secret(self, _: Data) -> None:
        """No member knows the others' tokens, so nobody can work out the new secret."""
        cursor = self.cursor
        self.secret = hashed(f"{cursor.position} {cursor.now} {sorted(self._access.tokens)}")
