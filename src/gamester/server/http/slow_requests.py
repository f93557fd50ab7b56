"""HTTP connections that give up on a request which never ends, as uvicorn's own do not."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from gamester.server.http.request_kinds import MOST_BYTES

MOST_SECONDS = 60
_HEAD_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"content-length: 0\r\nconnection: close\r\n\r\n"
)


class Connection(HttpToolsProtocol):
    _unfinished = True
    _head: int | None = 0  # bytes so far, until the headers end
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._deadline = self.loop.call_later(MOST_SECONDS, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unfinished = True
        super().data_received(data)
        if not self._unfinished or self.transport.is_closing():
            return
        self._deadline = self._deadline or self.loop.call_later(MOST_SECONDS, self.transport.close)
        if self._head is not None:
            self._head += len(data)
            if self._head > MOST_BYTES:
                self.transport.write(_HEAD_TOO_LARGE)
                self.transport.close()

    def on_headers_complete(self) -> None:
        self._head, self._unfinished = None, True
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head, self._unfinished = 0, False
        self._stop_waiting()
        super().on_message_complete()

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
