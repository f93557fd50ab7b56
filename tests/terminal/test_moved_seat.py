"""A terminal whose seat has moved says where it went."""

import httpx
import pytest
from in_process import ok
from serving import serve

from gamester import GamesterError
from gamester.terminal.client import TableClient


def test_both_while_listening_and_on_joining_again(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda _: tmp_path)
    with serve(tmp_path) as server:
        made = ok(httpx.post(f"{server.url}/api/tables", json={"game": "comet"}))
        link = f"{server.url}/t/{made['code']}"
        terminal, heard = TableClient(link, "en"), []
        terminal.take_seat("Nina")
        key = terminal.post("ui", "handover")["key"]

        def move_seat_after_first_state(message):
            if not heard:
                TableClient(link, "en").post("ui", "claim", key=key)
            heard.append(message)

        terminal.listen(move_seat_after_first_state)
        assert "moved to another device" in str(heard[-1])
        with pytest.raises(GamesterError, match="moved to another device"):
            TableClient(link, "en").take_seat("Nina")
