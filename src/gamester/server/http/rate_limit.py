"""Rate limits, by client address.

Not the `limits` package, whose store starts a thread every 10 ms to walk all of its keys.
"""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import AsyncIterator, Hashable, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache

from starlette.types import ASGIApp, Receive, Scope, Send

from gamester.core.errors import Phrase
from gamester.routing import NEW_TABLE, UPLOAD, RequestKind
from gamester.server.http.client_address import Headers
from gamester.server.http.limit_refusals import limit_met
from gamester.server.http.request_info import RequestInfo, info_of
from gamester.server.http.request_kinds import SOCKET
from gamester.server.metrics import Metrics
from gamester.server.settings import MINUTE, Limit
from gamester.tables.errors import Refusal
from gamester.tables.tokens import LONGEST_CODE, bearer_token, hashed, read_code
from gamester.tables.wire.session import Limits
from gamester.web.registry import TableRegistry

log = logging.getLogger("gamester")
MOST_ADDRESSES = 20_000  # beyond which the one that has been silent longest is forgotten
_SHORT_WAIT = 5
BURST_SECONDS = 0.06  # so many seconds' worth of an address's requests start at once


class RateLimited(Refusal):
    def __init__(self, problem: Phrase, seconds: int) -> None:
        super().__init__("slow_down", problem)
        self.seconds = seconds


class Window:
    __slots__ = ("count", "ends")

    def __init__(self, ends: float) -> None:
        self.count, self.ends = 0.0, ends


class Client:
    """Everyone behind one address."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.windows: dict[str, Window] = {}
        self.sockets = self.uploads = 0
        self.found: set[str] = set()
        self.guessed: set[str] = set()
        self.turn = asyncio.Lock()
        self.quiet_until = self.spaced_until = 0.0


class RateLimiter:
    def __init__(
        self, registry: TableRegistry, limits: Mapping[str, Limit], metrics: Metrics
    ) -> None:
        self._registry, self._limits, self._metrics = registry, limits, metrics
        self._now = registry.clock.now
        self.client_at = lru_cache(MOST_ADDRESSES)(Client)
        # Requests in hand that may bring a table into memory, by its code if it has one yet.
        self._arriving = Counter[Hashable]()

    def admit(self, client: Client, info: RequestInfo) -> Hashable | None:
        """Count a request, or refuse it. Gives the room that it holds for a table, to `release`."""
        kind, code, _, headers = info
        self.spend(client, "requests", client.windows)
        if code and code not in client.found:
            self._count_guess(client, read_code(code)[: LONGEST_CODE + 1], headers)
        if kind is SOCKET:
            self._check_capacity(client, "sockets", client.sockets)
            self._check_capacity(client, "server-sockets", self._metrics.sockets)
        elif kind is UPLOAD:
            self._check_capacity(client, "uploads-at-once", client.uploads)
        room = self._room_for_table(client, kind, code)
        if kind.limit:
            self.spend(client, kind.limit, client.windows)
        if room is not None:
            self._arriving[room] += 1
        return room

    def _room_for_table(self, client: Client, kind: RequestKind, code: str) -> Hashable | None:
        """A table comes into memory by being made, or by any request that names it."""
        tables = self._registry.tables
        if kind is NEW_TABLE:
            room: Hashable = object()
        elif not code or code in tables or (room := read_code(code)) in tables:
            return None
        if room not in self._arriving:
            arriving = sum(each not in tables for each in self._arriving)
            self._check_capacity(client, "server-tables", len(tables) + arriving)
        return room

    def release(self, room: Hashable) -> None:
        self._arriving[room] -= 1
        if not self._arriving[room]:
            del self._arriving[room]

    def count_open(self, client: Client | None, kind: RequestKind, change: int) -> None:
        """Note that a request has begun (1) or ended (-1)."""
        if kind is SOCKET:
            self._metrics.sockets += change
        if client:
            client.sockets += change * (kind is SOCKET)
            client.uploads += change * (kind is UPLOAD)

    async def spread_burst(self, client: Client, kind: RequestKind) -> None:
        """Hundreds of requests that arrive together would all run in one round of the loop."""
        # uvloop's clock stands still within a round, so a long one earns no room for more.
        now = asyncio.get_running_loop().time()
        client.spaced_until = max(client.spaced_until, now) + kind.spacing
        if (wait := client.spaced_until - now - BURST_SECONDS) > 0:
            await asyncio.sleep(wait)
            async with self._registry.turns.step():
                pass

    @asynccontextmanager
    async def timed_turn(self, client: Client) -> AsyncIterator[None]:
        """One at a time for each address, so that the time taken is the work's own."""
        async with client.turn:
            self.spend(client, "rule-seconds", client.windows, cost=0)
            began = self._now()
            try:
                yield
            finally:
                self._window("rule-seconds", client.windows).count += self._now() - began

    def for_socket(self, address: str | None) -> "SocketLimits":
        return SocketLimits(self, None if address is None else self.client_at(address))

    def _count_guess(self, client: Client, code: str, headers: Headers) -> None:
        """Paid for before the answer is known, so that guesses sent together gain nothing.

        Past the limit a right code is refused too, or the refusal would tell it from a wrong one.
        """
        if not self._window("code-guesses", client.windows).count:
            client.guessed.clear()
        live = self._registry.tables.get(code)
        token = bearer_token(headers.get(b"authorization", b"").decode("latin-1"))
        belongs = live and token and hashed(token) in live.state.token_hashes
        if not (belongs or code in client.found or code in client.guessed):
            self.spend(client, "code-guesses", client.windows, cost=0 if live else 1)
        (client.found if live else client.guessed).add(code)

    def _window(self, name: str, windows: dict[str, Window]) -> Window:
        now, window = self._now(), windows.get(name)
        if window is None or window.ends <= now:
            window = windows[name] = Window(now + self._limits[name].seconds)
        return window

    def spend(self, client: Client, name: str, windows: dict[str, Window], cost: int = 1) -> None:
        window = self._window(name, windows)
        if window.count >= self._limits[name].most:
            seconds = max(1, math.ceil(window.ends - self._now()))
            raise self._refusal(client, name, seconds)
        window.count += cost

    def _check_capacity(self, client: Client, name: str, taken: int) -> None:
        if taken >= self._limits[name].most:
            raise self._refusal(client, name, _SHORT_WAIT)

    def _refusal(self, client: Client, name: str, seconds: int) -> RateLimited:
        self._metrics.limited.labels(name).inc()
        if client.quiet_until <= (now := self._now()):
            client.quiet_until = now + MINUTE
            log.warning("%s has met the limit %s=%d", client.address, name, self._limits[name].most)
        return RateLimited(limit_met(name, self._limits[name], seconds), seconds)


class SocketLimits(Limits):
    """A socket's moves count as its address's, and its other messages as its own."""

    def __init__(self, limiter: RateLimiter, client: Client | None) -> None:
        self._limiter, self._client = limiter, client
        self._windows: dict[str, Window] = {}

    def count_move(self) -> None:
        if self._client:
            self._limiter.spend(self._client, "moves", self._client.windows)

    def count_message(self) -> None:
        if self._client:
            self._limiter.spend(self._client, "socket-messages", self._windows)


class RateLimitMiddleware:
    def __init__(self, app: ASGIApp, limiter: RateLimiter) -> None:
        self.app, self._limiter = app, limiter

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        info, limiter = info_of(scope), self._limiter
        client = None if info.address is None else limiter.client_at(info.address)
        room = limiter.admit(client, info) if client else None
        limiter.count_open(client, info.kind, 1)
        try:
            if client:
                await limiter.spread_burst(client, info.kind)
            if client and info.kind.is_timed and scope["method"] == "GET":
                async with limiter.timed_turn(client):
                    await self.app(scope, receive, send)
            else:
                await self.app(scope, receive, send)
        finally:
            limiter.count_open(client, info.kind, -1)
            if room is not None:
                limiter.release(room)
