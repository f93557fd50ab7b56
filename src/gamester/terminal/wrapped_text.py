"""Wrapped paragraphs and headings, for a terminal or a pipe."""

from rich.console import Console
from rich.text import Text

MAX_WIDTH = 80  # longer lines are hard to read
_STYLES = {"": "", "term": "bold", "cited": "italic", "code": "cyan"}
_NO_BREAK = "\ue000"  # a space while wrapping: Rich would break a line even at a no-break space


class WrappedText:
    """Wraps under a hanging indent and, unlike Rich's tables, pads no line with spaces."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._lines: list[Text] = []
        self.width = min(console.width, MAX_WIDTH)

    def write(self, text: Text | str, prefix: str = "") -> None:
        if not text:
            return
        text = Text(text) if isinstance(text, str) else text
        for line in text.wrap(self._console, max(self.width - len(prefix), 1)):
            line.rstrip()
            line.plain = line.plain.replace(_NO_BREAK, " ")
            self._lines.append(Text.assemble(prefix, line))
            prefix = " " * len(prefix)

    def styled(self, text: str, style: str) -> tuple[str, str]:
        if style == "code":
            text = text.replace(" ", _NO_BREAK)
            if self._console.no_color or not self._console.color_system:
                text = f"`{text}`"
        return text, _STYLES[style]

    def gap(self) -> None:
        self._lines.append(Text())

    def print(self) -> None:
        self._console.print(Text("\n").join(self._lines), soft_wrap=True)

    def title(self, title: str, underline: str) -> None:
        self.write(Text(title, "bold yellow"))
        self.write(Text(underline * min(len(title), self.width), "yellow"))

    def heading(self, title: str) -> None:
        self.gap()
        self.title(title, "-")
