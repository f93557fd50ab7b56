"""A socket that the web server has closed under us is a plain disconnection, not a fault."""

import asyncio

import pytest
from starlette.websockets import WebSocket, WebSocketDisconnect

from gamester.tables.page_feed import PageFeed


def test_answering_a_ping_on_a_closed_socket_is_a_disconnection():
    async def receive():
        return {"type": "websocket.connect"}

    async def send(message):
        if message["type"] == "websocket.send":
            raise RuntimeError("Unexpected ASGI message, after sending 'websocket.close'")

    async def ping():
        socket = WebSocket({"type": "websocket", "headers": []}, receive, send)
        await socket.accept()
        await PageFeed(socket).hear('{"ping": 1}')

    with pytest.raises(WebSocketDisconnect):
        asyncio.run(ping())
