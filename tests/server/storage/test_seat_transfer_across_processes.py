"""A key that is used on one server ends the seat's sockets on another."""

import pytest
from in_process import Person, app_in, ok

from gamester.server.storage import commits, peers


@pytest.mark.parametrize("area", ["api", "ui"])
def test_a_socket_that_has_not_heard_takes_no_move(tmp_path, postgres, monkeypatch, area):
    monkeypatch.setattr(peers, "ROUND_SECONDS", 3600)
    for module in commits, peers:
        monkeypatch.setattr(module, "notify", lambda *_: None)
    database = postgres.new_database()
    with app_in(tmp_path, database=database) as east, app_in(tmp_path, database=database) as west:
        people = east.table("hannikin")
        mover = people[people[0].state()["to_act"][0]]
        key, before = ok(mover.ui("handover"))["key"], mover.state()
        old = Person(west, mover.code, mover.token).connect(area)
        new = Person(east, mover.code, ok(mover.ui("claim", key=key))["token"])

        old.socket.send_json({"id": "a", "version": before["version"], "move": "stick"})
        while "error" not in (message := old.socket.receive_json()):
            assert message["version"] == before["version"]
        assert message["error"]["code"] == "bad_token"
        while (event := old.socket.receive())["type"] != "websocket.close":
            assert "bad_token" in event["text"]
        assert (event["code"], new.state()) == (4401, before)
