"""Settling up at a table, after a match and after an evening."""

import random
import re

from in_process import app_in, ok, play_out, refusal
from support import run_gamester

import gamester


def squared(balances, lines):
    left = dict(balances)
    for line in lines:
        chips = int(line["chips"].split()[0])
        assert line["worth"] == f"{chips // 2}.{chips % 2 * 5}0"
        left[line["payer"]] += chips
        left[line["payee"]] -= chips
    return bool(lines) and not any(left.values())


def test_the_match_and_the_evening_are_each_squared(tmp_path):
    with app_in(tmp_path) as app:
        people = app.table("hannikin", 3, options={"deals": 1}, pages=True)
        host = people[0]

        def ask(match, value="0,5"):
            query = {"match": match, "value": value}
            return host.onlooker().request("GET", "settlement", "ui", params=query)

        assert refusal(ask(1)) == (422, "bad_request")
        play_out(people, random.Random(1))
        assert ok(ask(1))["evening"] is None
        assert refusal(ask(1, "half")) == (422, "bad_request")
        ok(host.post("next", match=1))
        people.append(host.invite("Denis"))
        ok(host.post("start"))
        state = play_out(people, random.Random(2))
        answer = ok(ask(2))
        names = [player["name"] for player in state["players"]]
        assert squared(zip(names, state["balances"], strict=True), answer["match"]["lines"])
        evening = [(row["name"], row["chips"]) for row in host.room["evening"]]
        assert squared(evening, answer["evening"]["lines"])


def test_the_terminal_settles_up_when_the_match_ends(tmp_path):
    arguments = "play", "hannikin", "-o", "deals=1", "--save", "a.toml", "--chip-value"
    result = run_gamester(*arguments, "0,5", typed="stick\n", cwd=tmp_path)
    match = gamester.replay(tmp_path / "a.toml")
    found = re.finditer(
        r"  (?P<payer>.+) → (?P<payee>.+): (?P<chips>.+) = (?P<worth>.+)",
        result.stdout.split("Settling up")[1],
    )
    assert squared(zip(match.players, match.balances, strict=True), list(found))
    refused = run_gamester(*arguments, "half", cwd=tmp_path)
    assert (refused.returncode, refused.stdout) == (1, "")
