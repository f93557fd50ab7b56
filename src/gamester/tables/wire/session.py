"""One socket's dealings with a table or a pad: a hello, then moves in, and states and acks out."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol

from gamester.core.errors import GamesterError, Phrase, quoted
from gamester.routing import Json
from gamester.tables.errors import Refusal, bad_request, explained, no_such_table
from gamester.tables.log.live_log import AnyLog, Listener, Request
from gamester.tables.log.registry import Registry
from gamester.tables.play import moves
from gamester.tables.tokens import hashed
from gamester.words import LANGUAGES, Words, words_in


class Feed(Protocol):
    """What one socket is sent."""

    @property
    def is_behind(self) -> bool:
        """Whether there is more to send, although nothing may change again."""

    def next_text(self, words: Words) -> str | AsyncIterator[str] | None:
        """The next message; or its pieces, if it is too long to write in one step."""

    def restart(self) -> None: ...


class Hello(NamedTuple):
    live: AnyLog
    viewer: Any
    since: int | None


class Limits:
    """Each raises a refusal when there have been too many. By default there are no limits."""

    def count_move(self) -> None: ...

    def count_message(self) -> None: ...


class Session:
    """Our own pages may also ping, change language, and send several bets as one slip."""

    feed: Feed
    live: AnyLog

    def __init__(self, registry: Registry, words: Words, limits: Limits, *, is_page: bool) -> None:
        self.words = words
        self._registry, self._limits, self._is_page = registry, limits, is_page
        self._token_hash: str | None = None
        self._viewer: Any = None
        self._notify: Listener = lambda: None

    async def open(self, code: str, message: object, new_feed: Callable[[Hello], Feed]) -> None:
        self._limits.count_message()
        hello = _an_object(message)
        token, since = _field(hello, "token", str, None), _field(hello, "since", int, None)
        self._read_language(hello)
        self.live = await self._registry.find(code)
        self.live.require_kind("any" if self._is_page else "table", token)
        self._token_hash = None if token is None else hashed(token)
        self._viewer = self.live.state.viewer_with(self._token_hash)
        if self._is_page and _field(hello, "onlooker", bool, False):
            self._viewer = None  # a big screen, whose token only lets it in
        self.feed = new_feed(Hello(self.live, self._viewer, since))

    def listening(self, notify: Listener) -> AbstractContextManager[None]:
        """`notify` is called whenever `next_text` may have something."""
        self._notify = notify
        return self.live.listening(self._viewer, notify)

    def next_text(self) -> str | AsyncIterator[str] | None:
        """Raises a refusal once the table is gone, or the viewer may no longer read it."""
        if self.live.expired:
            raise no_such_table(self.live.state.code)
        self.live.state.viewer_with(self._token_hash)
        return self.feed.next_text(self.words)

    async def receive(self, message: object) -> Json | None:
        """The reply, if there is one. A move's comes once it is stored, or has been refused."""
        if isinstance(message, dict) and self._viewer:
            is_slip = self._is_page and "moves" in message
            if is_slip or "move" in message:
                return await self._play(message, is_slip)
        self._limits.count_message()
        if not self._is_page:
            return None
        fields = _an_object(message)
        if self._read_language(fields):
            self.feed.restart()
            self._notify()
        ping = _field(fields, "ping", int, None)
        return None if ping is None else {"pong": ping}

    def farewell(self, refusal: GamesterError) -> tuple[Json, int]:
        """The last message, and the code with which the socket then closes."""
        status, body = explained(refusal, self.words)
        return body, 4400 if status == 422 else 4000 + status

    def _read_language(self, message: Json) -> bool:
        if not self._is_page or (language := message.get("lang")) is None:
            return False
        self.words = words_in(_field(message, "lang", str, valid=language in LANGUAGES))
        return True

    async def _play(self, message: Json, is_slip: bool) -> Json:
        move_id = message.get("id")
        ack = {"ack": move_id if isinstance(move_id, str | int) else None}
        try:
            self._limits.count_move()
            self.live.require_kind("table", None)
            fits = isinstance(move_id, str) and 0 < len(move_id) <= moves.LONGEST_ID
            move_id = _field(message, "id", str, valid=fits)
            version = _field(message, "version", int)
            played = _slip(message) if is_slip else [_field(message, "move", str)]
            live: Any = await self._registry.find(self.live.state.code)  # reads others' writes
            await moves.play(
                Request(live, self._viewer, self._token_hash), move_id, version, played
            )
        except GamesterError as error:
            ack |= explained(error, self.words)[1]
        return ack


_REQUIRED: Any = object()


def _an_object(message: object) -> Json:
    if not isinstance(message, dict):
        raise not_an_object()
    return message


def not_an_object() -> Refusal:
    return bad_request(Phrase("A JSON object was expected."))


def _field(
    message: Json, key: str, kind: type, default: Any = _REQUIRED, valid: bool = True
) -> Any:
    value = message.get(key)
    if type(value) is kind and valid:
        return value
    if value is None and default is not _REQUIRED:
        return default
    if key not in message:
        raise bad_request(Phrase("“{key}” is missing.", key=key))
    raise bad_request(Phrase("“{key}” cannot be “{value}”.", key=key, value=quoted(value)))


def _slip(message: Json) -> list[str]:
    slip: list[str] = _field(message, "moves", list)
    valid = 0 < len(slip) <= moves.MOST_MOVES and all(type(each) is str for each in slip)
    _field(message, "moves", list, valid=valid)
    return slip
