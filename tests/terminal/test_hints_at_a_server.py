"""Following hints in `gamester join`, at a table that passes for its players."""

import time

from fakes import FakeClock
from hint_helpers import NINE_MUST_CUT_IN, follow_hints_in_terminal
from in_process import app_in
from serving import serve
from table_fixtures import stack_the_pack

from gamester.terminal.client import TableClient

__all__ = ["stack_the_pack"]


def test_following_hints_keeps_their_promise(tmp_path, stack_the_pack, monkeypatch):
    stack_the_pack(NINE_MUST_CUT_IN)
    clock = FakeClock()
    clock.time = time.time()
    with app_in(tmp_path, clock=clock) as app:
        [anna] = app.table("manille", 1, pace="brisk", bots=["casual"], options={"deals": 1})
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    with serve(tmp_path, speed=40) as server:
        link = f"{server.url}/t/{anna.code}"
        client = TableClient(link, "en")
        client.token = anna.token
        client.save_token("Anna")
        promises = follow_hints_in_terminal("join", link, "--name", "Anna")
        assert client.state()["balances"][0] >= max(promises) >= promises[0] == 13
