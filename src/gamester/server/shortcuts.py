"""Writing straight to uvicorn's connections, for the two things that every move sends.

Each shortcut is taken only while the connection is open and its reader keeps up. Everything else
goes through ASGI. They rely on uvicorn's attributes, which is why its version is capped.
"""

from struct import pack

from starlette.types import Send
from uvicorn.protocols.http.httptools_impl import RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_WHOLE_TEXT = 0x81  # the first byte of an uncompressed text frame, as in RFC 6455


class Outlet:
    """A WebSocket that can be written to without waking a task."""

    __slots__ = ("_socket",)

    def __init__(self, socket: WebSocketsSansIOProtocol) -> None:
        self._socket = socket

    def is_clear(self) -> bool:
        socket = self._socket
        return socket.writable.is_set() and not (socket.close_sent or socket.transport.is_closing())

    def write(self, text: bytes) -> None:
        if len(text) < 126:
            head = pack("!BB", _WHOLE_TEXT, len(text))
        elif len(text) < 1 << 16:
            head = pack("!BBH", _WHOLE_TEXT, 126, len(text))
        else:
            head = pack("!BBQ", _WHOLE_TEXT, 127, len(text))
        self._socket.transport.write(head + text)


def outlet_behind(send: Send) -> Outlet | None:
    socket = getattr(send, "__self__", None)
    return Outlet(socket) if isinstance(socket, WebSocketsSansIOProtocol) else None


def answered_at_once(send: Send, header_lines: bytes, body: bytes) -> bool:
    """Send a whole 200 in one system call where ASGI would make two, if that can be done."""
    cycle = getattr(send, "__self__", None)
    if not isinstance(cycle, RequestResponseCycle) or not cycle.keep_alive:
        return False
    if cycle.flow.write_paused or cycle.transport.is_closing():
        return False
    date = b"".join([b"%s: %s\r\n" % header for header in cycle.default_headers])
    cycle.transport.write(
        b"HTTP/1.1 200 OK\r\n%s%scontent-length: %d\r\n\r\n%s"
        % (date, header_lines, len(body), body)
    )
    cycle.response_started = cycle.response_complete = True
    cycle.on_response()
    return True
