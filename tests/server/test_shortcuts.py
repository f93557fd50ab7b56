"""What is written straight to a connection must be what the web server would have written."""

from types import SimpleNamespace

import httpx
import pytest
from serving import serve
from websockets.frames import Frame, Opcode

from gamester.server.shortcuts import Outlet


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_frame_of_any_size_is_the_librarys_own(size):
    written, text = [], b"x" * size
    Outlet(SimpleNamespace(transport=SimpleNamespace(write=written.append))).write(text)
    assert written == [Frame(Opcode.TEXT, text).serialize(mask=False)]


def test_a_move_is_answered_alike_on_a_connection_that_stays_and_on_one_that_closes(tmp_path):
    with serve(tmp_path) as server, httpx.Client(base_url=server.url) as client:
        wish = {"game": "minoru", "name": "Анна", "pace": "instant"}
        made = client.post("/api/tables", json=wish).json()
        table = f"/api/tables/{made['code']}"
        tokens = [made["token"], client.post(table + "/join", json={"name": "Б"}).json()["token"]]
        client.headers["authorization"] = f"Bearer {made['token']}"
        state = client.post(table + "/start").json()
        client.headers["authorization"] = f"Bearer {tokens[state['to_act'][0]]}"
        legal = client.get(table).json()["legal"]
        move = {"id": "1", "version": state["version"], "move": legal[0]}
        kept, again, closing = (
            client.post(table + "/moves", json=move, headers={"connection": connection})
            for connection in ("keep-alive", "keep-alive", "close")
        )
    assert kept.json()["version"] == state["version"] + 1
    assert kept.content == again.content == closing.content
    assert again.extensions["network_stream"] is kept.extensions["network_stream"]
    assert closing.headers.pop("connection") == "close"
    assert kept.headers.pop("date")
    assert closing.headers.pop("date")
    assert dict(kept.headers) == dict(closing.headers)
