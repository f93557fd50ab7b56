"""The slow-request guard, in a real uvicorn: these fail if uvicorn changes under it."""

import asyncio
import socket
from contextlib import suppress

import pytest
import uvicorn
from starlette.responses import Response

from gamester.server.http import slow_requests

WHOLE = b"GET / HTTP/1.1\r\n\r\n"


async def app(scope, receive, send):
    while (await receive()).get("more_body"):
        pass
    await asyncio.sleep(0.5)  # longer than a request may take to arrive
    await Response()(scope, receive, send)


async def received_until_closed(sent):
    config = uvicorn.Config(
        app,
        http=slow_requests.SlowRequestGuard,
        lifespan="off",
        log_config=None,
        timeout_keep_alive=600,
    )
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        client = socket.create_connection(listener.getsockname())
        client.sendall(sent)
        serving = asyncio.create_task(server.serve([listener]))
        reader, writer = await asyncio.open_connection(sock=client)
        received = b""
        try:
            with suppress(ConnectionResetError):
                while part := await asyncio.wait_for(reader.read(4096), 30):
                    received += part
                    if sent == WHOLE:
                        writer.write(b"GET / HTT")
        finally:
            writer.close()
            server.should_exit = True
            await serving
    return received


@pytest.mark.parametrize(
    ("sent", "answers"),
    [
        (b"", 0),
        (b"GET / HTTP/1.1\r\nhost", 0),
        (b"POST / HTTP/1.1\r\ncontent-length: 2\r\n\r\n{", 0),
        (b"GET / HTTP/1.1\r\nconnection: close\r\n\r\n", 1),
        (WHOLE, 1),  # and then half of a second request
    ],
)
def test_a_request_that_never_ends_is_dropped_but_a_slow_answer_is_not(monkeypatch, sent, answers):
    monkeypatch.setattr(slow_requests, "MOST_SECONDS", 0.25)
    assert asyncio.run(received_until_closed(sent)).count(b"200 OK") == answers


def test_headers_that_never_end_are_refused(monkeypatch):
    monkeypatch.setattr(slow_requests, "MOST_BYTES", 1000)
    sent = b"GET / HTTP/1.1\r\ncookie: " + b"x" * 1000
    assert asyncio.run(received_until_closed(sent)).startswith(b"HTTP/1.1 431")
