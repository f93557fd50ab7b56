"""A terminal at which the table goes on while a person is being asked."""

import io
import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread

from gamester.core.errors import GamesterError
from gamester.terminal.client import Json
from gamester.terminal.people_notices import chat_lines, people_notices
from gamester.terminal.screen import Screen, text
from gamester.words import Words

Incoming = Json | GamesterError | None


class RemoteScreen(Screen):
    """`on_message` is given each of the table's messages, and may raise to cancel a prompt."""

    on_message: Callable[[Json], None]

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self._inbox: SimpleQueue[Incoming | bytes] = SimpleQueue()
        self._reading = False
        self._prompt_open = False
        self._room: Json | None = None
        self.following_up = False
        self.last_typed = ""  # in its own letter case
        # Unbuffered, because a thread that waits on a buffer's lock would spoil the exit.
        self._keyboard = io.FileIO(sys.stdin.fileno(), closefd=False)

    def deliver(self, incoming: Incoming) -> None:
        self._inbox.put(incoming)

    def print_line(self, words: str, style: str = "") -> None:
        self.end_line()
        super().print_line(words, style)

    def end_line(self) -> None:
        if self._prompt_open:
            self._prompt_open = False
            self.show()

    def ask(self, prompt: str) -> str:
        while True:
            if not self._prompt_open:
                self.console.print(text(f"{prompt} ", "bold"), end="", soft_wrap=True)
                self._prompt_open = True
            if (typed := self.next_line(wanted=True)) is not None:
                return typed

    def follow_up(self, prompt: str) -> str:
        self.following_up = True
        try:
            return self.ask(prompt)
        finally:
            self.following_up = False

    def next_line(self, *, wanted: bool) -> str | None:
        """Wait for one thing: a typed line, if one is wanted, or else a message from the table."""
        if wanted and not self._reading:
            self._reading = True
            Thread(target=lambda: self._inbox.put(self._keyboard.readline()), daemon=True).start()
        incoming = self._inbox.get()
        if isinstance(incoming, bytes):
            return self._typed(incoming)
        if isinstance(incoming, GamesterError):
            raise incoming
        if incoming is None:
            self.print_line(self.words.say("The connection is lost. Trying again…"), "yellow")
        else:
            before, self._room = self._room, incoming["room"]
            for notice in people_notices(before or incoming["room"], incoming["room"], self.words):
                self.print_line(notice, "yellow")
            for line in chat_lines(incoming["room"], self.words):
                self.print_line(line, "magenta")
            self.on_message(incoming)
        return None

    def _typed(self, line: bytes) -> str:
        self._reading = self._prompt_open = False
        if not line:
            raise EOFError
        typed = self.last_typed = line.decode(sys.stdin.encoding, "replace").strip()
        if not sys.stdin.isatty():
            self.print_line(typed)
        return typed
