"""Closing a connection whose request never ends, or whose headers never do, as uvicorn does not.

It overrides only the callbacks that asyncio and httptools define for any protocol. Its tests run
it in a real uvicorn, and fail if uvicorn stops calling them.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from gamester.routing import MOST_BYTES

MOST_SECONDS = 60
_HEAD_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"content-length: 0\r\nconnection: close\r\n\r\n"
)


class SlowRequestGuard(HttpToolsProtocol):
    _unfinished = True
    _head: int | None = 0  # bytes so far, until the headers end
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._connection = transport
        self._deadline = self._close_later()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unfinished = True
        super().data_received(data)
        if not self._unfinished or self._connection.is_closing():
            return
        self._deadline = self._deadline or self._close_later()
        if self._head is not None:
            self._head += len(data)
            if self._head > MOST_BYTES:
                self._connection.write(_HEAD_TOO_LARGE)
                self._connection.close()

    def on_headers_complete(self) -> None:
        self._head, self._unfinished = None, True
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head, self._unfinished = 0, False
        self._stop_waiting()
        super().on_message_complete()

    def _close_later(self) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(MOST_SECONDS, self._connection.close)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
