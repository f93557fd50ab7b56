"""Parts of a table's messages that are written once for all the pages that are sent them."""

from collections.abc import Callable, Hashable, Iterable, Iterator


class SharedTexts:
    """Keeps the latest text of each `name`, which is good for as long as its `stamp` is equal."""

    def __init__(self) -> None:
        self._texts: dict[Hashable, tuple[object, str]] = {}

    def text(self, name: Hashable, stamp: object, write: Callable[[], str]) -> str:
        kept = self._texts.get(name)
        if not kept or kept[0] != stamp:
            kept = self._texts[name] = stamp, write()
        return kept[1]

    def pieces(self, name: Hashable, stamp: object, lazy: Iterable[str]) -> Iterator[str]:
        """The same, for a text that may be too long to write in one step."""
        kept = self._texts.get(name)
        if kept and kept[0] == stamp:
            yield kept[1]
            return
        written = []
        for piece in lazy:
            written.append(piece)
            yield piece
        self._texts[name] = stamp, "".join(written)
