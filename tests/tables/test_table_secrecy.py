"""Nothing that a seat is sent, nor when it is sent, depends on a card that it has not seen."""

import random

import pytest
from in_process import ok, refusal
from support import READINGS

import gamester
from gamester.core.notation import write_pack
from gamester.tables.timing.paces import PACES

RELAXED = PACES["relaxed"]
OPENING = RELAXED.cut + RELAXED.dealing


def transcript(app, watcher, seconds, step=0.1):
    """Each message with its time. Only the table's code is left out."""
    heard = []
    for tick in range(round(seconds / step)):
        app.wait(step)
        heard += [(tick, message) for message in watcher.news()]
    for _, message in heard:
        del message["room"]["code"]
    return heard


@pytest.mark.parametrize(("game", "reading"), READINGS)
@pytest.mark.parametrize("seat", [0, None])
def test_two_worlds_with_one_view_send_the_same_bytes(app, stack_the_pack, game, reading, seat):
    rng = random.Random(f"{game}/{reading}/{seat}")
    real = gamester.new_match(game, players=3, reading=reading, seed=rng.getrandbits(32))
    real.next_deal()
    for _ in range(14):
        ahead = real.copy()
        ahead.play(ahead.to_act[0], rng.choice(ahead.legal_moves(ahead.to_act[0])))
        real = ahead if ahead.to_act else real
    other = real.view(seat).sample(rng)
    assert other.deal.packs != real.deal.packs

    def bytes_sent(world):
        stack_the_pack(write_pack(world.deal.packs[0]))
        people = app.table(game, 3, reading=reading)
        viewer = people[0].onlooker() if seat is None else people[seat]
        viewer.connect()
        sent = []
        for number, (mover, move) in enumerate(world.deal.moves):
            ok(people[mover].move(move, id=f"real {number}"))
            sent += [viewer.news(), viewer.request("GET", "", params={"since": 0}).text]
        sent += [viewer.move("bid 5000").text, viewer.request("GET", "record").text]
        return repr([viewer.heard[0], sent]).replace(viewer.code, "")

    assert bytes_sent(real) == bytes_sent(other)


def manille_pack(*hands):
    """A pack that starts each of three hands with these three cards, and sets 6♣ aside."""
    return " ".join(hands) + " ... 6C"


@pytest.mark.parametrize("bots", [[], ["casual"] * 2, ["expert"] * 2])
def test_a_round_of_passes_is_one_beat_wherever_the_nine_is(app, stack_the_pack, bots):
    app.bot_runner.stuck = {"timed"}  # so that a bot with the 9♦ is as slow as a bot can be

    def seen(*hands):
        stack_the_pack(manille_pack(*hands))
        anna, *_ = app.table("manille", 3 - len(bots), pace="relaxed", pages=True, bots=bots)
        app.wait(OPENING)
        screen = anna.onlooker().connect()
        ok(anna.move("play 5C"))
        return transcript(app, screen, 2, step=0.07)

    worlds = [
        seen("5C 9D AC", "2C 3C 4C", "7C 8C 9C"),
        seen("5C 2C AC", "9D 3C 4C", "7C 8C 9C"),
        seen("5C 7C AC", "2C 3C 4C", "9D 8C 9C"),
    ]
    assert worlds[0] == worlds[1] == worlds[2]
    (_, lead), (_, passes) = worlds[0]
    assert (lead["room"]["awaited"], lead["room"]["clock"]["kind"]) == ([], "beat")
    assert [event.get("move") for event in passes["events"]] == ["pass", "pass", "pass", None]


def test_the_nine_is_armed_unseen_and_goes_within_the_beat(app, stack_the_pack):
    stack_the_pack(manille_pack("5C 2C AC", "9D 3C 4C", "7C 8C 9C"))
    anna, boris, _ = app.table("manille", 3, pace="relaxed", pages=True)
    app.wait(OPENING)
    ok(anna.move("play 5C"))
    assert (anna.room["may_arm"], boris.room["may_arm"]) == (False, True)
    app.wait(RELAXED.cut_in - 0.1)
    version = anna.state()["version"]
    ok(boris.ui("orders", nine="play"))
    assert (anna.news(), anna.state()["version"]) == ([], version)
    assert boris.room["orders"]["nine"] == "play"
    app.wait(0.11)
    assert anna.page["view"]["laid"] == ["5C", "9D"]
    app.wait(RELAXED.forced)
    assert anna.page["view"]["laid"] == ["5C", "9D", "7C"]


def test_a_stop_does_not_show_how_many_needed_cards_are_held(app, stack_the_pack):
    def seen(*hands):
        stack_the_pack(" ".join(hands) + " ... 6S")
        anna, *_ = app.table("manille", 3, pace="relaxed", pages=True, options={"runs": "rank"})
        app.wait(OPENING)
        screen = anna.onlooker().connect()
        ok(anna.move("play 5C"))
        return transcript(app, screen, 5, step=0.5)

    one, two = seen("5C AC 2C", "6C 3C 4C", "6D 6H 7C"), seen("5C AC 2C", "6C 6D 4C", "3C 6H 7C")
    assert one == two
    assert one[-1][1]["room"]["awaited"] == [1]


def test_nobody_is_stuck_for_however_bust_they_are(app, stack_the_pack):
    def seen(pack):
        stack_the_pack(pack)
        anna, boris = app.table("one-and-thirty", pace="relaxed", pages=True)
        app.wait(OPENING)
        boris.news()
        assert refusal(anna.ui("orders", keep=True, turn=True)) == (422, "bad_request")
        ok(anna.move("draw"))
        return transcript(app, boris, 60, step=5)

    bust, sound = seen("KC QC JC 2D 3D 4D ... KS"), seen("2C 3C 4C 2D 3D 4D ... KS")
    assert bust == sound
    assert bust[-1][1]["room"]["awaited"] == [0]


@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_a_bust_bot_sticks_no_sooner_than_one_that_thinks(app, stack_the_pack, bot):
    def moment_of_sticking(pack, *, slow):
        app.bot_runner.stuck = {"timed"} if slow else set()
        stack_the_pack(pack)
        rules = {"ace": 11}
        [anna] = app.table(
            "one-and-thirty", 1, pace="relaxed", pages=True, bots=[bot], options=rules
        )
        app.wait(OPENING)
        ok(anna.move("stick"))
        [_, (tick, message)] = transcript(app, anna, 2, step=0.07)[-2:]
        assert message["events"][0]["move"] == "stick"
        return tick

    bust = moment_of_sticking("2C 3C 4C AD AH AS ...", slow=False)
    assert bust == moment_of_sticking("2C 3C 4C KD KH KS ...", slow=True)


@pytest.mark.parametrize("game", ["manille", "comet"])
def test_people_are_asked_only_for_leads_and_real_choices(app, stack_the_pack, game):
    match = gamester.new_match(game, players=3, seed=1)
    match.next_deal()
    stack_the_pack(write_pack(match.deal.packs[0]))
    people = app.table(game, pace="brisk", pages=True, bots=["casual"], options={"deals": 1})
    while (page := people[0].page)["status"] == "playing":
        for seat in set(page["room"]["awaited"]) - {1}:
            state = people[seat // 2].state()
            assert len(state["view"]["facts"]["needed"]) != 1
            ok(people[seat // 2].move(state["legal"][0]))
        app.wait(3)
    assert [] in page["view"]["hands"]


def test_naming_a_card_for_the_nine_shows_nothing_until_it_is_played(app, stack_the_pack):
    def seen(order):
        stack_the_pack(manille_pack("2C AC 10C", "9D 8C 9C", "3C 4C 5C"))
        anna, boris, _ = app.table("manille", 3, pace="relaxed", pages=True)
        app.wait(OPENING)
        screen = anna.onlooker().connect()
        ok(anna.move("play 2C"))
        if order:
            ok(boris.ui("orders", nine=order))
        return transcript(app, screen, 4 * RELAXED.cut_in + 0.2, step=0.07)

    (*named, (named_at, nine)), (*plain, (plain_at, _)) = seen("6C"), seen(None)
    assert (named, named_at) == (plain, plain_at)
    assert nine["view"]["laid"] == ["2C", "3C", "4C", "5C", "9D"]
