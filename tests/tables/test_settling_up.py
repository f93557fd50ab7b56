"""Settling up at a table, after a match and after an evening."""

import random
import re

import pytest
from in_process import Person, app_in, ok, play_out, refusal
from support import run_gamester

import gamester
from gamester.web.replay.play_from_here import position_to_play
from gamester.words import words_in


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

        def ask(value="0,5"):
            return host.onlooker().request("GET", "settlement", "ui", params={"value": value})

        assert (ok(ask())["reckonings"], host.room["may_settle"]) == ([], False)
        play_out(people, random.Random(1))
        assert ok(ask())["match"] is None
        assert refusal(ask("half")) == (422, "bad_request")
        ok(host.post("next", match=1))
        people.append(host.invite("Denis"))
        ok(host.post("start"))
        state = play_out(people, random.Random(2))
        answer = ok(ask())
        names = [player["name"] for player in state["players"]]
        assert squared(zip(names, state["balances"], strict=True), answer["match"]["lines"])
        evening = [(row["name"], row["chips"]) for row in host.room["evening"]]
        assert squared(evening, answer["reckonings"][0]["settlement"]["lines"])
        ok(host.post("next", match=2))
        assert host.room["may_settle"]
        assert ok(ask())["reckonings"] == answer["reckonings"]


@pytest.mark.parametrize("kept", [False, True])
def test_prepared_matches_make_no_evening_and_no_standings(tmp_path, kept):
    record = b'format = 1\ngame = "hannikin"\nplayers = ["A", "B"]\n[[deal]]\npack = "AS ..."'
    position = position_to_play(record, words_in("en"), 1, 0)
    with app_in(tmp_path) as app:
        made = ok(app.http.post("/ui/prepared", json=position | {"seat": 0}))
        host = Person(app, made["code"], made["token"])
        ok(host.ui("settings", pace="instant"))
        if kept:
            ok(host.ui("keep", name="Club"))

        def play(match):
            play_out([host], random.Random(match))
            return ok(host.request("GET", "settlement", "ui"))["reckonings"]

        assert play(1) == []
        ok(host.ui("again", match=1))
        assert play(2) == []
        ok(host.ui("next", match=2))
        ok(host.ui("rules", options={"deals": 1}))
        ok(host.post("start"))
        assert len(play(3)) == 1
        assert not host.connect().room["may_settle"]  # against bots alone
        evening = ok(host.request("GET", "standings", "ui"))["evening"]
        assert [match["number"] for match in evening["matches"]] == [3]
        assert [row["matches"] for row in evening["totals"]] == [1, 1]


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
