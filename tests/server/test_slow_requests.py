import asyncio
import socket

import pytest
import uvicorn
from starlette.responses import Response

from gamester.server.http import slow_requests


async def app(scope, receive, send):
    while (await receive()).get("more_body"):
        pass
    await asyncio.sleep(0.1)  # longer than a request may take to arrive
    await Response()(scope, receive, send)


@pytest.mark.parametrize(
    ("sent", "answers"),
    [
        (b"", 0),
        (b"GET / HTTP/1.1\r\nhost", 0),
        (b"POST / HTTP/1.1\r\ncontent-length: 2\r\n\r\n{", 0),
        (b"GET / HTTP/1.1\r\nconnection: close\r\n\r\n", 1),
    ],
)
def test_a_request_that_never_ends_is_dropped_but_a_slow_answer_is_not(monkeypatch, sent, answers):
    monkeypatch.setattr(slow_requests, "MOST_SECONDS", 0.05)

    async def exchange():
        config = uvicorn.Config(app, log_config=None)
        state, (ours, theirs) = uvicorn.server.ServerState(), socket.socketpair()
        theirs.sendall(sent)
        await asyncio.get_running_loop().connect_accepted_socket(
            lambda: slow_requests.Connection(config, state, {}), ours
        )
        reader, writer = await asyncio.open_connection(sock=theirs)
        heard = await asyncio.wait_for(reader.read(), 30)
        writer.close()
        return heard

    assert asyncio.run(exchange()).count(b"200 OK") == answers
