"""Timing each request, for the metrics and the debug log."""

import logging
from time import perf_counter

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gamester.server.http.middleware import HttpMiddleware
from gamester.server.http.request_info import info_of
from gamester.server.metrics import Metrics

log = logging.getLogger("gamester")
_CLIENT_HUNG_UP = 499  # as nginx has it


class MetricsMiddleware(HttpMiddleware):
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        super().__init__(app)
        self._metrics = metrics

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = perf_counter(), 500

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self.app(scope, receive, send_noting_status)
        except ClientDisconnect:
            status = _CLIENT_HUNG_UP
        finally:
            info, seconds = info_of(scope), perf_counter() - began
            self._metrics.timing(info.kind.name, status).observe(seconds)
            # Not the path: a table's code is its invitation.
            client = info.address or "local"
            log.debug("%s %s %d %.1f ms", client, info.kind.name, status, seconds * 1e3)
