"""The day's deals: the same for everyone, whatever the timing, and closed to every change."""

import asyncio
import json
import random
import tomllib
import zlib
from datetime import UTC, date, datetime, timedelta
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

import pytest
from fakes import FakeClock, InlineBotRunner, MemoryStore
from in_process import Person, app_in, ok, refusal

from gamester.core.errors import GamesterError
from gamester.core.notation import write_pack
from gamester.tables.play.commands import close
from gamester.tables.play.moves import draft_moves
from gamester.tables.play.outcome import outcome_for
from gamester.tables.play.page import match_record
from gamester.tables.prepared.daily import daily_match
from gamester.tables.prepared.seeded_match import play_expert_deal
from gamester.tables.timing import bot_runner
from gamester.tables.timing.bot_runner import SeededBot, next_bot
from gamester.web.daily import routes as daily
from gamester.web.registry import TableRegistry
from gamester.web.replay.record_views import outline
from gamester.web.setup.routes import pasted_record
from gamester.words import words_in

WORDS = words_in("en")
WEEK = [date(2027, 1, 3) + timedelta(days) for days in range(7)]

# Never change these: people on different versions compare their results.
PINNED = """
2027-01-03 minoru chalk 4 8 2 | 69407132776192 114787210410954
    6S KD 5D 5S | 6H 7S 5H 7D 5C QC
2027-01-04 hannikin willughby 4 8 | 268949593174189 275657529992517
    6C 4D 2S 9D | 3D 6C KH JH AH JC
2027-01-05 manille standard 2 4 | 223100343103638 237905902748298
    5H QD | AS 5D 2H QD 6C 6S
2027-01-06 one-and-thirty willughby 4 8 | 99884468760534 107853735843956
    KC 2H 4D 4H | 2D 8C 3S 8H 4D 4H
2027-01-07 speculant standard 3 3 | 140635669700766 190132579958388
    AS 10S 6D | 9S KH QD QS 7D QC
2027-01-08 bone-ace cotton 4 8 | 52950511192905 240515175214765
    3C AC 6D 8S | 3D 4H 6S 7H 10H 4D
2027-01-09 comet english 4 4 | 53587768542165 106362216115870
    QH AC 6C JS | 4C 2H AH KH 4H 10H
"""
# Release 1.1.0 made this file. For each way of playing, it has the score and a checksum of each
# deal's moves. If its test fails, a bot has changed: give the new play to a bot of a new name.
PINNED_PLAY = json.loads(Path(__file__).with_name("daily_moves.json").read_text("utf-8"))


def summary_of(day):
    match = (today := daily_match(day)).new_match()
    match.next_deal()
    game, reading, players, options = today.rules
    cut = " ".join(map(str, match.cut[0].values()))
    pack = " ".join(write_pack(match.deal.packs[0]).split()[:6])
    rules = " ".join(map(str, [game, reading, players, *options.values()]))
    return f"{day} {rules} | {today.seed('packs')} {today.seed('bots')}\n    {cut} | {pack}"


def test_a_date_gives_these_rules_seeds_cut_and_cards():
    assert "\n".join(map(summary_of, WEEK)) == PINNED.strip()


def checksums(deals):
    return " ".join(f"{zlib.crc32(json.dumps(moves).encode()):08x}" for moves in deals)


@cache
def experts_match(daily):
    progress = None
    while not (progress and progress.outcome):
        progress = play_expert_deal(daily, progress)
    return progress


@pytest.mark.parametrize("day", PINNED_PLAY)
def test_a_date_gives_these_bots_moves_and_this_experts_result(day):
    pinned, daily = PINNED_PLAY[day], daily_match(date.fromisoformat(day))
    match, bot, deals = daily.new_match(), SeededBot("casual", daily.seed("bots")), []
    while not match.over:
        match.next_deal()
        while to_act := match.to_act:
            seat = 0 if 0 in to_act else next_bot(match, to_act)
            match.play(seat, (bot.choose if seat else by_position)(match.view(seat)))
        deals.append(match.deal.moves)
    assert match.game == pinned["game"]
    assert [outcome_for(match, 0).score, checksums(deals)] == pinned["by_position"]
    if "expert" in pinned:
        expert = experts_match(daily)
        assert [expert.outcome.score, checksums(expert.deals)] == pinned["expert"]


def test_no_game_comes_two_days_running_or_keeps_its_weekday():
    games = [daily_match(WEEK[0] + timedelta(days)).rules.game for days in range(49)]
    assert all(one != other for one, other in pairwise(games))
    assert len({*games[::7]}) == 7


def registry_on(day, store=None, hour=12):
    clock, runner = FakeClock(), InlineBotRunner()
    clock.time = datetime(day.year, day.month, day.day, hour, tzinfo=UTC).timestamp()
    return TableRegistry(store or MemoryStore(), clock, runner), runner


async def play(day, choose, *, name="Anna", words=WORDS, rng=None):
    """With `rng`, the person dawdles, the bots are sometimes too slow and the server restarts."""
    store = MemoryStore()
    registry, runner = registry_on(day, store, hour=23)
    clock = registry.clock
    opened = await daily.open_match(registry, words, str(day), name)
    while True:
        live = await registry.find(opened["code"])
        table, person = live.table, live.viewer_with(opened["token"])
        if table.play.status == "over":
            return table.play.match
        with live.listening(person, lambda: None):
            for _ in range(30):
                runner.stuck = {"timed"} if rng and rng.random() < 0.3 else set()
                await clock.run_until(clock.now() + (rng.choice([0.2, 60]) if rng else 5), registry)
                if 0 in live.schedule.awaited:
                    version, moves = table.cursor.version, [choose(table.play.match.view(0))]
                    given = {"move_id": str(version), "version": version, "moves": moves}
                    await live.change(partial(draft_moves, member=person, **given))
        if rng:
            await registry.close()
            registry = TableRegistry(store, clock, runner)


def by_position(view):
    return view.legal_moves[len(view.events) % len(view.legal_moves)]


def deals_of(match):
    return tomllib.loads(match.record())["deal"]


def without_names(match):
    text = json.dumps(deals_of(match), ensure_ascii=False)
    for seat, name in enumerate(match.players):
        text = text.replace(name, f"seat {seat}")
    return text


@pytest.mark.parametrize("day", WEEK, ids=lambda day: daily_match(day).rules.game)
def test_the_same_moves_meet_the_same_answers_whatever_the_timing(day, monkeypatch):
    prompt = asyncio.run(play(day, by_position))
    monkeypatch.setattr(bot_runner, "LONGEST_BURST", -1)  # as on a machine that is very busy
    slow = asyncio.run(
        play(day, by_position, name="Барсук", words=words_in("ru"), rng=random.Random(1))
    )
    assert without_names(slow) == without_names(prompt)
    assert slow.balances == prompt.balances


@pytest.mark.parametrize("day", WEEK, ids=lambda day: daily_match(day).rules.game)
def test_the_expert_has_the_packs_and_the_bots_of_a_table(day):
    progress = experts_match(daily_match(day))

    async def copy_the_expert():
        registry, _ = registry_on(day)
        opened = await daily.open_match(registry, WORDS, str(day), "Anna")
        live = await registry.find(opened["code"])
        table, person = live.table, live.viewer_with(opened["token"])
        with live.listening(person, lambda: None):
            while table.play.status != "over":
                if 0 in table.play.match.to_act:  # before the table can make a routine move
                    made = len(table.play.match.deal.moves)
                    _, move = progress.deals[table.play.match.deal_number - 1][made]
                    await live.change(lambda draft, move=move: draft.play(0, move))
                else:
                    await registry.clock.run_until(registry.clock.now() + 0.1, registry)
        return table.play.match

    assert outcome_for(asyncio.run(copy_the_expert()), 0) == progress.outcome


def test_reshuffles_and_void_deals_follow_from_the_date():
    days = (WEEK[0] + timedelta(days) for days in range(200))
    for day in (each for each in days if daily_match(each).rules.game == "speculant"):
        match = asyncio.run(play(day, lambda view: view.legal_moves[0]))
        if match.deal_number > match.deals_played:
            break
    assert match.deal_number > match.deals_played
    assert deals_of(asyncio.run(play(day, lambda view: view.legal_moves[0]))) == deals_of(match)

    async def reshuffled(day):
        registry, _ = registry_on(day)
        live = await registry.find((await daily.open_match(registry, WORDS, str(day), "A"))["code"])
        deal = live.table.play.match.copy().deal
        deal.reshuffle()
        return deal.packs[1]

    assert asyncio.run(reshuffled(day)) == asyncio.run(reshuffled(day))


@pytest.mark.parametrize(
    ("hour", "accepted"), [(0, [-1, 0]), (10, [-1, 0, 1]), (14, [0, 1]), (23, [0, 1])]
)
def test_only_a_date_that_it_is_somewhere_is_accepted(hour, accepted):
    registry, _ = registry_on(WEEK[3], hour=hour)
    for offset in range(-3, 4):
        day = str(WEEK[3] + timedelta(offset))
        if offset in accepted:
            assert daily.describe_match(registry, day)["game"]
        else:
            with pytest.raises(GamesterError, match="Check this device's clock"):
                asyncio.run(daily.open_match(registry, WORDS, day, "Anna"))
    with pytest.raises(GamesterError, match="not a date"):
        daily.describe_match(registry, "2027-02-30")


def test_a_past_day_is_played_unscored_and_a_future_one_is_not():
    registry, _ = registry_on(WEEK[6])
    assert daily.describe_match(registry, str(WEEK[2]))["earlier"][str(WEEK[0])] == "minoru"
    opened = asyncio.run(daily.open_match(registry, WORDS, str(WEEK[0]), "Anna", scored=False))
    assert opened["game"] == "minoru"
    assert daily.describe_match(registry, "2026-01-02")["earlier"].keys() == {"2026-01-01"}
    for day, problem in ("2027-01-11", "clock"), ("0001-01-01", "begin on 2026-01-01"):
        with pytest.raises(GamesterError, match=problem):
            asyncio.run(daily.open_match(registry, WORDS, day, "Anna", scored=False))


@pytest.mark.parametrize(
    ("notes", "is_prepared"),
    [  # as 1.1.0 wrote them
        ("A prepared deal, not a fair shuffle.", True),
        ("Расклад задан, а не случаен.", True),
        ("The day's deals of 2027-01-04: prepared, and the same for all.", True),
        ("Сдачи дня, 2027-01-04: подготовлены заранее и одинаковы для всех.", True),
        ("Friday. Anna prepared the supper.", False),
    ],
)
def test_a_replay_knows_a_prepared_deal_by_its_notes(notes, is_prepared):
    record = f'format = 1\ngame = "comet"\nplayers = ["A", "B", "C"]\nnotes = "{notes}"\n'
    record = f'{record}[[deal]]\npack = "KS ..."'.encode()
    assert outline(record, WORDS)["prepared"] == is_prepared
    set_up = pasted_record(record, WORDS)["text"]
    assert notes in set_up
    assert outline(set_up.encode(), WORDS)["prepared"]


def test_the_record_has_no_pack_that_is_unfinished_or_to_come():
    async def scenario():
        registry, _ = registry_on(WEEK[0])
        opened = await daily.open_match(registry, WORDS, str(WEEK[0]), "Anna")
        live = await registry.find(opened["code"])
        await live.change(lambda draft: close(draft, 1))
        return await live.turns.join((await match_record(live, 1))[1])

    record = tomllib.loads(asyncio.run(scenario()))
    assert not record.get("deal")
    assert "seed" not in str(record)
    assert str(WEEK[0]) in record["notes"]


def test_a_server_refuses_help_people_changes_and_seeds(tmp_path):
    with app_in(tmp_path) as app:
        body = {"day": str(datetime.fromtimestamp(app.clock.now(), UTC).date()), "name": "Anna"}
        assert app.http.post("/ui/daily", json=body | {"seed": 1}).status_code == 422
        opened = ok(app.http.post("/ui/daily", json=body))
        anna = Person(app, opened["code"], opened["token"])
        before = anna.state()
        assert before["prepared"]
        refused = [
            anna.ui("hint"),
            anna.ui("undo", version=before["version"]),
            anna.ui("again", match=1),
            anna.ui("join", name="Boris"),
            anna.post("join", name="Boris"),
            anna.ui("bots"),
            anna.ui("rules", game="comet"),
            anna.ui("cover", member=0),
            anna.ui("remove", member=0),
            anna.ui("settings", pace="instant"),
            anna.ui("settings", chances=True),
        ]
        assert {refusal(each) for each in refused} == {(422, "bad_request")}
        assert anna.state()["version"] == before["version"]

        ok(anna.ui("settings", pace="brisk", paused=True))
        assert ok(anna.request("GET", "outcome", "ui")) == {"outcome": None}
        ok(anna.ui("close", match=1))
        assert ok(anna.request("GET", "outcome", "ui"))["outcome"]["closed"]
        assert refusal(anna.ui("next", match=1)) == (422, "bad_request")
