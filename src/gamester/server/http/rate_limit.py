"""How much of the server each address has had, and the refusal when that is too much.

Not the `limits` package, whose store starts a thread every 10 ms to walk all of its keys.
"""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache

from gamester.core.errors import Phrase
from gamester.server.http.client_address import Headers
from gamester.server.http.request_kinds import NEW_TABLE, SOCKET, UPLOAD, Purpose
from gamester.server.metrics import Metrics
from gamester.server.settings import MINUTE, Limit
from gamester.tables.errors import Refusal
from gamester.tables.registry import TableRegistry
from gamester.tables.tokens import LONGEST_CODE, bearer_token, hashed, read_code

log = logging.getLogger("gamester")
MOST_ADDRESSES = 20_000  # beyond which the one that has been silent longest is forgotten
_SHORT_WAIT = 5


class TooMuch(Refusal):
    def __init__(self, problem: Phrase, seconds: int) -> None:
        super().__init__("slow_down", problem)
        self.seconds = seconds


class Window:
    __slots__ = ("count", "ends")

    def __init__(self, ends: float) -> None:
        self.count, self.ends = 0.0, ends


class Visitor:
    """Everyone behind one address."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.windows: dict[str, Window] = {}
        self.sockets = self.uploads = 0
        self.found: set[str] = set()
        self.guessed: set[str] = set()
        self.turn = asyncio.Lock()
        self.quiet_until = 0.0


class Rations:
    def __init__(
        self, registry: TableRegistry, limits: Mapping[str, Limit], metrics: Metrics
    ) -> None:
        self._registry, self._limits, self._metrics = registry, limits, metrics
        self._now = registry.clock.now
        self.visitor_at = lru_cache(MOST_ADDRESSES)(Visitor)

    def admit(self, visitor: Visitor, purpose: Purpose, code: str, headers: Headers) -> None:
        """Count a request, or refuse it. After this, `release` must follow its end."""
        self._spend(visitor, "requests", visitor.windows)
        if code and code not in visitor.found:
            self._guess(visitor, read_code(code)[: LONGEST_CODE + 1], headers)
        if purpose is SOCKET:
            self._check_room(visitor, "sockets", visitor.sockets)
            self._check_room(visitor, "server-sockets", self._metrics.sockets)
        elif purpose is NEW_TABLE:
            self._check_room(visitor, "server-tables", len(self._registry.tables))
        elif purpose is UPLOAD:
            self._check_room(visitor, "uploads-at-once", visitor.uploads)
        if purpose.limit:
            self._spend(visitor, purpose.limit, visitor.windows)
        visitor.sockets += purpose is SOCKET
        visitor.uploads += purpose is UPLOAD

    def release(self, visitor: Visitor, purpose: Purpose) -> None:
        visitor.sockets -= purpose is SOCKET
        visitor.uploads -= purpose is UPLOAD

    @asynccontextmanager
    async def timed_turn(self, visitor: Visitor) -> AsyncIterator[None]:
        """One at a time for each address, so that the time taken is the work's own."""
        async with visitor.turn:
            self._spend(visitor, "rule-seconds", visitor.windows, cost=0)
            began = self._now()
            try:
                yield
            finally:
                self._window("rule-seconds", visitor.windows).count += self._now() - began

    def message_counter(self, visitor: Visitor) -> Callable[[], None]:
        """For one socket: counts a message, or refuses it."""
        windows: dict[str, Window] = {}
        return lambda: self._spend(visitor, "socket-messages", windows)

    def _guess(self, visitor: Visitor, code: str, headers: Headers) -> None:
        """Paid for before the answer is known, so that guesses sent together gain nothing.

        Past the limit a right code is refused too, or the refusal would tell it from a wrong one.
        """
        if not self._window("code-guesses", visitor.windows).count:
            visitor.guessed.clear()
        live = self._registry.tables.get(code)
        token = bearer_token(headers.get(b"authorization", b"").decode("latin-1"))
        belongs = live and token and hashed(token) in live.table.tokens
        if not (belongs or code in visitor.found or code in visitor.guessed):
            self._spend(visitor, "code-guesses", visitor.windows, cost=0 if live else 1)
        (visitor.found if live else visitor.guessed).add(code)

    def _window(self, name: str, windows: dict[str, Window]) -> Window:
        now, window = self._now(), windows.get(name)
        if window is None or window.ends <= now:
            window = windows[name] = Window(now + self._limits[name].seconds)
        return window

    def _spend(
        self, visitor: Visitor, name: str, windows: dict[str, Window], cost: int = 1
    ) -> None:
        window = self._window(name, windows)
        if window.count >= self._limits[name].most:
            seconds = max(1, math.ceil(window.ends - self._now()))
            raise self._refusal(visitor, name, _too_often(name, seconds), seconds)
        window.count += cost

    def _check_room(self, visitor: Visitor, name: str, taken: int) -> None:
        if taken >= self._limits[name].most:
            problem = Phrase("The server is busy. Try again in a moment.")
            raise self._refusal(visitor, name, problem, _SHORT_WAIT)

    def _refusal(self, visitor: Visitor, name: str, problem: Phrase, seconds: int) -> TooMuch:
        self._metrics.limited.labels(name).inc()
        if visitor.quiet_until <= (now := self._now()):
            visitor.quiet_until = now + MINUTE
            log.warning(
                "%s has met the limit %s=%d", visitor.address, name, self._limits[name].most
            )
        return TooMuch(problem, seconds)


def _too_often(name: str, seconds: int) -> Phrase:
    minutes = math.ceil(seconds / MINUTE)
    if name == "code-guesses":
        return Phrase(
            "Too many wrong codes have come from your network. Try again in {minutes} min.",
            minutes=minutes,
        )
    return Phrase(
        "Too many requests have come from your network. Try again in {minutes} min.",
        minutes=minutes,
    )
