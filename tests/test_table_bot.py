import subprocess
import sys
import time

import httpx
import pytest
from support import ROOT

import gamester


def table_bot(*arguments):
    command = [sys.executable, ROOT / "examples" / "table_bot.py", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


@pytest.mark.parametrize("game", ["minoru", "hannikin"])
def test_two_example_bots_play_a_match_at_a_live_table(server, game):
    body = {"game": game, "bots": ["casual"], "pace": "instant", "options": {"deals": 3}}
    with httpx.Client(base_url=server.url) as host:
        opened = host.post("/api/tables", json=body).json()
        host.headers["Authorization"] = f"Bearer {opened['token']}"
        table = f"/api/tables/{opened['code']}"
        bots = {name: table_bot(server.url, opened["code"], name) for name in ("Ada", "Bob")}
        try:
            while len(host.get(table).json()["players"]) < 3:
                assert all(bot.poll() is None for bot in bots.values())
                time.sleep(0.05)
            host.post(f"{table}/start").raise_for_status()
            said = {name: bot.communicate(timeout=60)[0] for name, bot in bots.items()}
        finally:
            for bot in bots.values():
                bot.kill()
        match = gamester.replay(host.get(f"{table}/record").text)
    assert (match.over, match.deals_played) == (True, 3)
    for name, words in said.items():
        assert words == f"{name} finished with {match.balances[match.players.index(name)]} chips.\n"


def test_the_example_bot_passes_on_a_refusal(server):
    refusal = httpx.post(f"{server.url}/api/tables/ZZZZ/join", json={"name": "Robot"}).json()
    bot = table_bot(server.url, "ZZZZ")
    assert bot.communicate(timeout=60)[0] == refusal["error"]["message"] + "\n"
    assert bot.returncode == 1
