"""Deals that are set up, and tables that begin from a position, with no server."""

import asyncio
import json
import tomllib
from functools import partial

import pytest
from fakes import FakeClock, InlineBotRunner, MemoryStore
from in_process import app_in
from support import GAMES, ROOT

import gamester
from gamester.core.errors import GamesterError
from gamester.core.notation import write_pack
from gamester.records import read_deals
from gamester.tables.live_table import LiveTable
from gamester.tables.play.commands import close, return_to_lobby
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.play.moves import draft_moves, start
from gamester.tables.prepared.commands import open_prepared_table, try_again
from gamester.tables.prepared.preparation import Preparation, PreparedDeal
from gamester.tables.take_back.commands import take_back
from gamester.web.registry import TableRegistry
from gamester.web.replay import play_from_here, positions
from gamester.web.setup import routes as deal_setup
from gamester.words import words_in

WORDS = words_in("en")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with app_in(tmp_path_factory.mktemp("prepared")) as running:
        yield running


def set_up(game, players, piles, **options):
    reading = gamester.new_match(game, players=players).reading
    return deal_setup.record_of_piles(WORDS, game, reading, options, players, piles)["text"]


def played(game, deals):
    match, bot = gamester.new_match(game, players=3, seed=3), gamester.bot("casual", seed=1)
    while match.deal_number < deals or match.to_act:
        if not match.to_act:
            match.next_deal()
        for seat in match.to_act[:1]:
            match.play(seat, bot.choose(match.view(seat)))
    return match.record()


def new_registry(store=None):
    return TableRegistry(store or MemoryStore(), FakeClock(), InlineBotRunner())


async def open_at(registry, record, deal=1, made=0, seat=0):
    body = play_from_here.position_to_play(record.encode(), WORDS, deal, made)
    body = json.loads(json.dumps(body))
    opened = await play_from_here.open_position(registry, WORDS, seat=seat, **body)
    live = await registry.find(opened["code"])
    return live, live.request(opened["token"]).caller


def state_of(live, member=None):
    return json.loads(live.state_json.text(member, None))


def move(live, member, text):
    version = live.table.cursor.version
    return live.change(lambda draft: draft_moves(draft, member, str(version), version, [text]))


@pytest.mark.parametrize("game", GAMES)
def test_chosen_cards_go_to_their_piles_and_the_rest_vary(game):
    offered = deal_setup.changed_piles({"game": game, "players": "3"}, WORDS)
    pile, dealt = offered["piles"][-1]["id"], offered["piles"][-1]["dealt"]
    cards = offered["cards"][-min(2, dealt or 2) :]
    matches = [gamester.replay(set_up(game, 3, {pile: " ".join(cards)})) for _ in range(3)]
    for match in matches:
        held = match.deal.packs[0][:2] if pile == "pack" else match.deal.hands[int(pile)]
        assert set(cards) <= set(map(str, held))
        assert not match.deal.moves
    assert len({match.deal.packs[0] for match in matches}) == 3
    assert gamester.replay(set_up(game, 3, {})).deal_number == 1


def test_the_turned_trump_can_be_chosen_alone():
    offered = deal_setup.changed_piles({"game": "speculant", "trump": "turned"}, WORDS)
    assert offered["piles"][-1]["id"] == "trump"
    events = gamester.replay(set_up("speculant", 3, {"trump": "7H"}, trump="turned")).deal.log
    assert [str(event.cards[0]) for event in events if event.kind == "trump"] == ["7H"]


def test_a_pasted_record_keeps_what_it_names_and_any_moves():
    pasted = b'format = 1\ngame = "minoru"\nplayers = ["A", "B"]\n[[deal]]\npack = "AS ... 2C"'
    packs = {
        gamester.replay(deal_setup.pasted_record(pasted, WORDS)["text"]).deal.packs[0] for _ in "ab"
    }
    assert [(str(pack[0]), str(pack[-1])) for pack in packs] == [("AS", "2C")] * 2
    example = (ROOT / "examples" / "comet.toml").read_bytes()
    assert deal_setup.pasted_record(example, WORDS)["text"] == example.decode()


def test_the_choice_at_a_position_waits_for_the_person_who_came_to_make_it():
    record = (ROOT / "examples" / "manille.toml").read_text("utf-8")
    made = len(read_deals(record)[1][0].moves) - 1  # to play the 9♦ as a last card, or to pass

    async def scenario():
        clock = FakeClock()
        registry = TableRegistry(MemoryStore(), clock, InlineBotRunner())
        live, member = await open_at(registry, record, made=made)
        for number in 1, 2:
            with live.listening(member, lambda: None):
                await clock.run_until(clock.now() + 30, registry)
            assert set(state_of(live, member)["legal"]) == {"play 9D", "pass"}
            await move(live, member, "play 9D")
            await live.change(partial(try_again, match=number))

    asyncio.run(scenario())


@pytest.mark.parametrize("game", GAMES)
def test_a_table_begins_at_the_position_and_is_marked_until_the_next_match(game):
    record = played(game, 2)
    made = len(read_deals(record)[1][1].moves) // 2
    position = positions.position_in(record.encode(), 2, made)

    async def scenario():
        store = MemoryStore()
        live, member = await open_at(new_registry(store), record, 2, made, seat=1)
        restarted = await new_registry(store).find(live.table.code)
        await live.change(lambda draft: try_again(draft, 1))
        await live.change(lambda draft: try_again(draft, 1))  # a double tap
        assert live.table.play.number == 2
        for each in live, restarted:
            match = each.table.play.match
            assert state_of(each)["prepared"] is True
            assert match.view(1).events == position.view(1).events
            assert (match.balances, match.pot) == (position.balances, position.pot)
            assert "prepared" in tomllib.loads(match.record())["notes"]
            assert gamester.replay(match.record()).balances == match.balances
        assert state_of(live, member)["seat"] == 1

        await live.change(lambda draft: close(draft, 2))
        await live.change(lambda draft: return_to_lobby(draft, 2, None, None, None))
        await live.change(start)
        assert "prepared" not in state_of(live)
        assert "notes" not in tomllib.loads(live.table.play.match.record())
        assert live.table.play.match.options == position.options
        assert live.table.play.match.deal.packs[0] != read_deals(record)[1][0].packs[0]
        assert not live.table.standings.results

    asyncio.run(scenario())


def test_a_deal_late_in_a_record_is_played_as_a_first_one(monkeypatch):
    monkeypatch.setattr(play_from_here, "MOST_DEALS", 2)
    record = played("manille", 3)
    live, _ = asyncio.run(open_at(new_registry(), record, 3, 4))
    position = positions.position_in(record.encode(), 3, 4)
    match = live.table.play.match
    assert (match.deal_number, match.deal.hands) == (1, position.deal.hands)


def test_named_draws_wait_for_their_player_through_take_back_and_restart():
    record = set_up("one-and-thirty", 2, {"0": "2C 3C 4C 5C", "1": "2D 3D 4D 5D"})

    async def scenario():
        store = MemoryStore()
        live, member = await open_at(new_registry(store), record)
        await move(live, member, "draw")
        await live.change(lambda draft: take_back(draft, member, live.table.cursor.version))
        for text in "draw", "draw", "stick":
            await move(live, member, text)
        await live.change(lambda draft: draft.play(1, "draw"))
        match = (await new_registry(store).find(live.table.code)).table.play.match
        assert [str(hand[3]) for hand in match.deal.hands] == ["5C", "5D"]
        assert gamester.replay(match.record()).deal.hands == match.deal.hands

    asyncio.run(scenario())


def test_given_packs_and_a_seed_repeat_a_match_that_allows_no_help():
    rules = MatchSettings.checked("hannikin", None, {"deals": 3}, False)
    setup = rules.setup(["Fox", "Anna", "Owl"])
    deals = [
        PreparedDeal(write_pack(deal.packs[0])) for deal in read_deals(played("hannikin", 3))[1]
    ]
    preparation = Preparation(0, deals, "The day's deals", bot_seed=7, allows_help=False)

    async def scenario():
        registry, bots = new_registry(), ["random", None, "random"]
        live = await LiveTable.create(
            registry,
            lambda draft: open_prepared_table(
                draft, rules, setup, bots, "t", preparation, "instant"
            ),
        )
        anna = live.request("t").caller
        while not live.table.play.match.over:
            await registry.clock.run_until(registry.clock.now() + 1, registry)
            if 1 in live.table.play.match.to_act:
                with pytest.raises(GamesterError, match="without hints"):
                    await live.hints.hint(live.table, anna, WORDS)
                with pytest.raises(GamesterError, match="without hints"):
                    await live.change(
                        lambda draft: take_back(draft, anna, live.table.cursor.version)
                    )
                await move(live, anna, "stick")
        with pytest.raises(GamesterError, match="cannot be tried again"):
            await live.change(lambda draft: try_again(draft, 1))
        return live.table.play.match.record()

    [record] = {asyncio.run(scenario()) for _ in range(3)}
    assert [deal["pack"] for deal in tomllib.loads(record)["deal"]] == [each.pack for each in deals]


@pytest.mark.parametrize("game", GAMES)
def test_every_legal_move_has_a_value(game):
    record = played(game, 1).encode()
    values = positions.move_values(record, WORDS, 1, 0)
    legal = positions.position_in(record, 1, 0).legal_moves(values["seat"])
    assert len({each["label"] for each in values["moves"]}) == len(legal)
    assert not values["solvable"]
    with pytest.raises(GamesterError, match="deal is over"):
        positions.move_values(record, WORDS, 1, len(read_deals(record)[1][0].moves))


@pytest.mark.parametrize(
    "change",
    [
        {"seat": 9},
        {"dealer": 9},
        {"bot": ""},
        {"packs": ["AS AS"]},
        {"packs": []},
        {"draws": [["AS"]]},
        {"reshuffles": [["nonsense"]]},
        {"moves": [[7, "stick"]]},
        {"moves": [[0, "fly"]]},
        {"moves": [[0, "stick"], [1, "stick"], [0, "stick"]]},
    ],
    ids=str,
)
def test_a_bad_position_is_refused(app, change):
    record = set_up("hannikin", 2, {}).encode()
    body = play_from_here.position_to_play(record, WORDS, 1, 0) | {"seat": 0}
    refused = app.http.post("/ui/prepared", json=body | change)
    assert 400 <= refused.status_code < 500, refused.text
    code = app.http.post("/ui/prepared", json=body).json()["code"]
    assert app.http.get(f"/api/tables/{code}").json()["prepared"] is True
