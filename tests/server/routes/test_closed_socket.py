"""A socket that the web server has closed under us is a plain disconnection, not a fault."""

import asyncio


def test_answering_a_ping_on_a_closed_socket_is_a_disconnection(app, caplog):
    [anna] = app.table("comet", 1, start=False, pages=True)
    live, asgi = app.registry.tables[anna.code], app.http.app
    messages = iter(
        [
            {"type": "websocket.connect"},
            {"type": "websocket.receive", "text": "{}"},
            {"type": "websocket.receive", "text": '{"ping": 1}'},
        ]
    )
    tried = []

    async def receive():
        await asyncio.sleep(0.01)
        return next(messages, {"type": "websocket.disconnect"})

    async def send(message):
        if message["type"] == "websocket.send":
            tried.append(message["text"])
            raise RuntimeError("Unexpected ASGI message, after sending 'websocket.close'")

    path = f"/ui/tables/{anna.code}/live"
    scope = {"type": "websocket", "path": path, "headers": [], "query_string": b""}
    app.http.portal.call(asgi, scope, receive, send)
    assert tried
    assert live.sockets == 1
    assert not caplog.text
