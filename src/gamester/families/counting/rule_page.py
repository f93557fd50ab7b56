"""The figure on Hannikin's rule page."""

from typing import Any

from gamester.games.hannikin import MOST_HE_CAN_ABIDE
from gamester.rulebook.parts import PageParts


class CountingPageParts(PageParts):
    def template_values(self) -> dict[str, Any]:
        return {"abides": MOST_HE_CAN_ABIDE}
