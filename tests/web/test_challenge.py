"""A challenge's link: it opens in every later release, and says when it is not whole."""

import asyncio
import base64
import json

import pytest
from fakes import FakeClock, InlineBotRunner, MemoryStore
from in_process import app_in, ok, refusal
from support import ROOT

from gamester.core.errors import GamesterError
from gamester.tables.play.page import own_outcome
from gamester.tables.prepared.seeded_match import SHORT_GAMES, play_expert_deal
from gamester.web.challenge import routes
from gamester.web.challenge.link import Link, Result, challenge_match, read_link, seal, write_link
from gamester.web.registry import TableRegistry
from gamester.words import words_in

RELEASED = [
    pytest.param(challenge, id=f"{path.parent.name}-{challenge['id']}")
    for path in sorted(ROOT.glob("tests/fixtures/*/challenges.json"))
    for challenge in json.loads(path.read_text("utf-8"))
]
ID = "hannikin-0123456789"
ANNA = Result("Anna", 7, [3, -1, 0, 0, 2, -4, 1, 1])


def test_every_game_has_a_released_link():
    assert {challenge_match(each.values[0]["id"]).game for each in RELEASED} == {*SHORT_GAMES}


async def play_at_a_table(challenge, deals):
    """Only the person's moves are given. Gives everyone's, and the outcome."""
    registry = TableRegistry(MemoryStore(), FakeClock(), InlineBotRunner())
    opened = await routes.open_challenge(registry, words_in("ru"), challenge, "Барсук")
    live = await registry.find(opened["code"])
    table, person = live.table, live.viewer_with(opened["token"])
    made = {}
    with live.listening(person, lambda: None):
        while not (match := table.play.match).over:
            made[match.deal_number] = moves = match.deal.moves
            if 0 in match.to_act:  # before the table can make a routine move
                move = deals[match.deal_number - 1].split(", ")[len(moves)].removeprefix("0: ")
                await live.change(lambda draft, move=move: draft.play(0, move))
            else:
                await registry.clock.run_until(registry.clock.now() + 0.1, registry)
            if match.deal_number not in made and not match.to_act:
                made[match.deal_number] = match.deal.moves
    played = [", ".join(f"{seat}: {move}" for seat, move in each) for each in made.values()]
    return played, own_outcome(table, person)["outcome"]


@pytest.mark.parametrize("released", RELEASED)
def test_a_released_link_gives_the_same_names_answers_and_results(released):
    results = [{key: side[key] for key in Result._fields} for side in released["sides"]]
    first, back = routes.unpack_link(released["link"]), routes.unpack_link(released["link_back"])
    assert (first["id"], first["results"]) == (released["id"], results[1:])
    assert (back["id"], back["results"]) == (released["id"], results)
    for side in released["sides"]:
        moves, outcome = asyncio.run(play_at_a_table(back["id"], side["moves"]))
        assert (moves, outcome["by_deal"]) == (side["moves"], side["scores"])
        assert sum(outcome["by_deal"]) == outcome["score"]
    expert = None
    while not (expert and expert.outcome):
        expert = play_expert_deal(challenge_match(back["id"]), expert)
    assert expert.scores == released["expert"]


def test_a_link_is_short_and_neither_its_length_nor_its_bytes_show_a_score():
    code = write_link(Link(ID, [ANNA]))
    assert len(code) < 60
    assert len(write_link(Link(ID, [ANNA._replace(scores=[-30_000] * 8)]))) == len(code)
    assert b"Anna" not in base64.b32decode(code.upper() + "=" * (-len(code) % 8))
    longest = Link(ID, [ANNA._replace(name="😀" * 24)] * 2)
    assert read_link(write_link(longest).upper()) == longest


def test_every_cut_and_every_changed_character_is_told():
    code = write_link(Link(ID, [ANNA]))
    cuts = [code[:end] for end in range(len(code))]
    changed = [code[:n] + new + code[n + 1 :] for n in range(len(code)) for new in "ab7!я"]
    for each in {*cuts, *changed, code + "a", code * 100} - {code}:
        with pytest.raises(GamesterError, match="cut short or altered"):
            read_link(each)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\1\0seeds",
        b"\1\77seeds\0\0\1\1\0\0A",
        b"\1\0seeds\0\0\1\2\0\0A",
        b"\1\0seeds\0\0\1\1\0\0\xff",
        b"\1\0seeds\0\0\1\1\0\0 ",
        b"\1\0seeds\0\0\5\1" + b"\0\0" * 5 + b"A",
        b"\1\0seeds" + b"\0\0\1\1\0\0A" * 3,
    ],
)
def test_a_right_checksum_does_not_excuse_wrong_contents(body):
    assert read_link(seal(b"\1\0seeds\0\0\1\1\0\0A")).results == [("A", 0, [0])]
    with pytest.raises(GamesterError, match="cut short or altered"):
        read_link(seal(body))


def test_a_later_version_is_named():
    with pytest.raises(GamesterError, match="newer Gamester"):
        read_link(seal(b"\2anything"))


def test_a_server_refuses_what_no_link_can_hold(tmp_path):
    with app_in(tmp_path) as app:

        def pack(challenge=ID, **changes):
            body = {"challenge": challenge, "results": [ANNA._replace(**changes)]}
            return app.http.post("/ui/challenge/pack", json=body)

        code = ok(pack(name=" <b>\u202eAnna"))["code"]
        read = ok(app.http.post("/ui/challenge/unpack", json={"code": code}))
        assert read["results"][0]["name"] == "<b>Anna"
        refused = [
            *(pack(challenge) for challenge in ("poker-0123456789", "comet-12", "")),
            *(pack(scores=scores) for scores in ([], [0] * 9, [40_000])),
            pack(name="A" * 25),
            pack(player=-1),
        ]
        assert {refusal(each) for each in refused} == {(422, "bad_request")}
