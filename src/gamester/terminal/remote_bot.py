"""A bot in a seat at a server's table."""

from itertools import chain, count
from queue import SimpleQueue
from threading import Thread

from gamester.analysis.trial import Chooser
from gamester.core.errors import GamesterError, Phrase
from gamester.core.view import View
from gamester.tables.roster.plain_text import LONGEST_NAME
from gamester.terminal.client import Json, TableClient
from gamester.terminal.screen import Screen


def take_new_seat(client: TableClient, bot_name: str) -> str:
    """Under the bot's name, with a number if need be, so that several can play at one table."""
    stem = bot_name.partition(":")[0].removesuffix(".py")[: LONGEST_NAME - 4]
    for name in chain([stem], (f"{stem} {number}" for number in count(2))):
        try:
            client.join(name)
            break
        except GamesterError as error:
            if error.code != "name_taken":
                raise
    return name


class RemoteBot:
    def __init__(self, screen: Screen, client: TableClient, bot: Chooser, before: Json) -> None:
        """`before` is the table's state before the bot takes a seat."""
        self._screen, self._client, self._bot = screen, client, bot
        self._first_match = before["match"] + (before["status"] == "over")
        self._messages: SimpleQueue[Json | GamesterError | None] = SimpleQueue()
        self._answered = 0  # states before this version have been dealt with

    def play_match(self) -> None:
        """Waits for a match in which it has a seat, and returns when that is over."""
        words = self._screen.words
        self._client.post_until_answered("ui", "sit", program=True)
        Thread(target=self._client.listen, args=[self._messages.put], daemon=True).start()
        state = self._latest_state()
        if not self._has_started(state):
            self._screen.print_line(words.say("Waiting for the host to start a match."), "cyan")
        while not self._has_started(state):
            state = self._latest_state()
        match = state["match"]
        while state["status"] == "playing" and state["match"] == match:
            self._answer(state)
            state = self._latest_state()
        self._screen.print_line(words.say("The match is over."))
        if state["match"] == match and state["status"] == "over":
            for player, balance in zip(state["players"], state["balances"], strict=True):
                self._screen.print_line(
                    f"{player['name']}: {words.decimal(balance, 0, signed=True)}"
                )

    def _has_started(self, state: Json) -> bool:
        """A match that needs no move from the bot may be over by the first state that it sees."""
        seated = state["seat"] is not None
        return seated and state["status"] != "lobby" and state["match"] >= self._first_match

    def _latest_state(self) -> Json:
        """Waits for news, and skips whatever came while the bot was thinking."""
        while True:
            message = self._messages.get()
            if isinstance(message, GamesterError):
                raise message
            if message is None:
                lost = self._screen.words.say("The connection is lost. Trying again…")
                self._screen.print_line(lost, "yellow")
            elif message["room"]["gone"]:
                raise GamesterError(
                    "removed", Phrase("The bot no longer has a seat at this table.")
                )
            elif self._messages.empty():
                return message

    def _answer(self, state: Json) -> None:
        if state["version"] < self._answered or state["room"]["paused"]:
            return
        if state["players"][state["seat"]]["bot"]:  # the table's stand-in, after a long silence
            self._client.post_until_answered("ui", "back")
        elif state["legal"]:
            move = self._bot.choose(View.from_json(state["view"]))
            try:
                self._answered = self._client.play(move, state["version"])["version"]
            except GamesterError as error:
                if error.code not in ("stale", "paused"):  # after those, a newer state will come
                    raise
