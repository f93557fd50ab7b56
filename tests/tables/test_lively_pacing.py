"""What a page asks for its own seat: laying its own cards, quick bots, skipping, and offers."""

import pytest
from in_process import Person, app_in, ok, refusal
from support import GAMES

import gamester
from gamester.tables.timing.paces import PACES

RELAXED, ALONE = PACES["relaxed"], PACES["relaxed alone"]
# Three-handed Manille is dealt in threes, and sets the last card aside. Anna leads.
BORIS_FOLLOWS = "5C 2C AC  6C 7C 8C  9D JC QC ... 9C"


def seated(app, game, people, bots=(), **more):
    everyone = app.table(game, people, pace="relaxed", pages=True, bots=list(bots), **more)
    for person in everyone:
        ok(person.ui("orders", lively=True, lay=True))
    pace = ALONE if people == 1 else RELAXED
    app.wait(pace.cut + pace.dealing)
    return everyone


def laid(person):
    return person.state()["view"]["laid"]


def transcript(app, watcher, seconds):
    """Each message, with its time in tenths of a second."""
    heard = []
    for tick in range(round(seconds * 10)):
        app.wait(0.1001)
        heard += [(tick, message) for message in watcher.news()]
    for _, message in heard:
        del message["room"]["code"]
    return heard


def test_a_card_waits_after_the_passes_and_then_its_stretch_goes_by_itself(app, stack_the_pack):
    stack_the_pack(BORIS_FOLLOWS)
    anna, boris, _ = seated(app, "manille", 3)
    ok(anna.move("play 5C"))
    assert boris.room["orders"]["to_lay"] == ["6C", "7C", "8C"]
    assert (anna.room["orders"]["to_lay"], anna.room["awaited"]) == ([], [])
    app.wait(RELAXED.cut_in + 0.01)
    page = anna.page
    assert [event["move"] for event in page["events"]] == ["pass"]
    assert (page["room"]["awaited"], page["room"]["clock"]["kind"]) == ([1], "lay")
    app.wait(RELAXED.lay - 0.1)
    assert laid(anna) == ["5C"]
    app.wait(0.1)
    assert laid(anna) == ["5C", "6C", "7C", "8C"]


def test_a_tap_in_the_beat_is_unseen_and_takes_effect_at_its_end(app, stack_the_pack):
    stack_the_pack(BORIS_FOLLOWS)
    anna, boris, _ = seated(app, "manille", 3)
    ok(anna.move("play 5C"))
    anna.news()
    for _ in range(2):
        ok(boris.ui("orders", tap="6C"))
    app.wait(RELAXED.cut_in - 0.1)
    assert (anna.news(), boris.room["orders"]["tapped"]) == ([], True)
    app.wait(0.11)
    assert [page["view"]["laid"] for page in anna.news()] == [["5C", "6C", "7C", "8C"]]


def test_a_tap_in_the_wait_lays_at_once_and_a_late_or_false_one_does_nothing(app, stack_the_pack):
    stack_the_pack(BORIS_FOLLOWS)
    anna, boris, clara = seated(app, "manille", 3)
    ok(anna.move("play 5C"))
    app.wait(RELAXED.cut_in + 0.01)
    ok(clara.ui("orders", tap="6C"))
    ok(boris.ui("orders", tap="7C"))
    app.wait()
    assert laid(anna) == ["5C"]
    for _ in range(2):
        ok(boris.ui("orders", tap="6C"))
        app.wait()
        assert laid(anna) == ["5C", "6C", "7C", "8C"]


@pytest.mark.parametrize("how", ["setting", "gone"])
def test_nobody_waits_for_someone_who_has_cards_played_or_is_away(app, stack_the_pack, how):
    stack_the_pack(BORIS_FOLLOWS)
    anna, boris, _ = seated(app, "manille", 3)
    if how == "setting":
        ok(boris.ui("orders", lay=False))
    else:
        boris.disconnect()
    ok(anna.move("play 5C"))
    app.wait(RELAXED.cut_in + 0.01)
    assert laid(anna)[:2] == ["5C", "6C"]


def test_an_armed_nine_goes_without_the_wait(app, stack_the_pack):
    stack_the_pack("5C 2C AC  6C 9D 8C  7C JC QC ... 9C")
    anna, boris, _ = seated(app, "manille", 3)
    ok(anna.move("play 5C"))
    ok(boris.ui("orders", nine="play"))
    assert boris.room["orders"]["to_lay"] == []
    app.wait(RELAXED.cut_in + 0.01)
    assert laid(anna) == ["5C", "9D"]


def test_the_wait_for_a_card_is_the_same_wherever_the_nine_is(app, stack_the_pack):
    def seen(hands):
        stack_the_pack(hands + " ... 7C")
        anna, *_ = seated(app, "manille", 3)
        screen = anna.onlooker().connect()
        ok(anna.move("play 5C"))
        return transcript(app, screen, 2 * RELAXED.cut_in + RELAXED.lay + 0.5)

    first = seen("5C 9D AC  2C 3C 4C  6C 8C 9C")
    assert first == seen("5C 2C AC  9D 3C 4C  6C 8C 9C") == seen("5C 8C AC  2C 3C 4C  6C 9D 9C")
    assert first[-1][1]["view"]["laid"] == ["5C", "6C"]


@pytest.mark.parametrize("skip", [False, True])
@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_alone_no_pause_depends_on_a_bots_cards(app, stack_the_pack, bot, skip):
    """The first bot follows, and then leads. In one world it holds the 9♦ and thinks for ever."""

    def times(hands, stuck):
        stack_the_pack(hands + " ... 7C")
        [anna] = seated(app, "manille", 1, [bot] * 2)
        app.bot_runner.stuck = stuck
        ok(anna.move("play QC"))
        ok(anna.ui("orders", skip=skip))
        entries = []
        while len(entries) < 2:
            app.wait(0.02)
            live = app.registry.tables[anna.code]
            if len(live.table.play.match.deal.laid) > len(entries) + 1:
                entries.append(round(live.table.play.moved_at - began(live), 3))
        app.bot_runner.stuck = set()
        ok(anna.post("close", match=1))
        return entries

    def began(live):
        return live.table.play.started_at + ALONE.cut + ALONE.dealing

    slow = times("QC 2C AC  KC 9D 4C  6C 8C 9C", {"timed"})
    assert slow == times("QC 2C AC  KC 3C 4C  6C 9D 9C", {"timed"})
    assert slow == times("QC 2C AC  KC 3C 4C  6C 9D 9C", set())
    assert (slow[-1] < 0.1) == (skip and bot == "casual")


def test_skipping_ends_at_ones_next_move_and_is_only_for_someone_alone(app, stack_the_pack):
    stack_the_pack("2C 3C 4C ...")
    [anna] = seated(app, "one-and-thirty", 1, ["casual"] * 3)
    ok(anna.ui("orders", skip=True))
    version = ok(anna.move("stick"))["version"]
    app.wait(ALONE.forced - 0.05)
    assert anna.state()["version"] == version
    ok(anna.ui("orders", skip=True))
    app.wait(1)
    assert anna.state()["to_act"] == []

    anna, _ = seated(app, "one-and-thirty", 2, ["casual"])
    ok(anna.ui("orders", skip=True))
    table = app.registry.tables[anna.code].table
    assert not table.orders[table.roster.seats[0]].skipping


@pytest.mark.parametrize("lively", [True, False])
def test_the_bill_waits_for_a_page_alone_and_not_for_a_program(app, stack_the_pack, lively):
    stack_the_pack("2C 3C 4C ...")
    [anna] = seated(app, "one-and-thirty", 1, ["casual"])
    ok(anna.ui("orders", lively=lively))
    ok(anna.move("stick"))
    app.wait(600)
    if lively:
        assert 590_000 < anna.onlooker().connect().room["ended_ms"] < 600_000
    assert (anna.room["solo"], anna.state()["view"]["deal_number"]) == (lively, 1 if lively else 2)
    ok(anna.ui("ready", match=1, deal=1))
    app.wait()
    assert anna.state()["view"]["deal_number"] == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_solo_table_always_gets_to_the_person_or_the_bill(app, game):
    [anna] = seated(app, game, 1, ["casual"] * 2, options={"deals": 1})
    while (page := anna.page)["to_act"]:
        if 0 in page["room"]["awaited"] and not page["room"]["orders"]["to_lay"]:
            ok(anna.move(page["legal"][-1]))
        version = page["version"]
        app.wait(ALONE.lay + 1)
        assert anna.page["version"] > version


# Speculant's cards are dealt singly from Anna. Diamonds are trumps.


def want(person, amount):
    return person.ui("interest", subject=person.room["interest"]["subject"], amount=amount)


def shown(person):
    return [(each["seat"], each["amount"]) for each in person.room["interest"]["shown"]]


def test_an_offer_is_no_move_but_stops_keep_once(app, tmp_path, stack_the_pack):
    stack_the_pack("QD 6C 7C 8C 9C ... KS")
    anna, boris, clara = seated(app, "speculant", 3)
    assert boris.room["interest"] is None
    ok(anna.ui("orders", keep=True))
    ok(anna.move("turn"))
    before = anna.state()
    ok(want(boris, 12))
    app.wait(20)
    assert (anna.state(), anna.room["awaited"], shown(clara)) == (before, [0], [(1, 12)])
    with app_in(tmp_path) as restarted:
        assert shown(Person(restarted, anna.code).connect()) == [(1, 12)]
    ok(anna.move("keep"))
    ok(boris.move("turn"))
    app.wait(RELAXED.forced + 0.01)
    assert (anna.state()["to_act"], shown(anna)) == ([2], [(1, 12)])
    ok(want(boris, 0))
    assert shown(anna) == []


def sell(person, selling=True):
    return person.ui("sell", subject=person.room["interest"]["subject"], selling=selling)


def test_the_holder_is_asked_only_about_a_new_best_card_or_an_offer(app, stack_the_pack):
    stack_the_pack("QD 6C 7C 8C AD ... KS")
    anna, boris, clara = seated(app, "speculant", 3)

    def awaited_after(person):
        ok(person.move("turn"))
        app.wait(RELAXED.bot + 0.01)
        return anna.room["awaited"], anna.state()["view"]["facts"]["stage"]

    assert awaited_after(anna) == ([0], "hold")
    ok(anna.move("keep"))
    assert awaited_after(boris) == ([2], "turn")
    ok(want(boris, 5))
    assert awaited_after(clara) == ([0], "hold")
    ok(anna.move("keep"))
    assert awaited_after(anna) == ([1], "turn")
    assert awaited_after(boris) == ([1], "hold")


@pytest.mark.parametrize("when", ["before", "after", "withdrawn", "beaten"])
def test_a_holder_who_is_not_asked_can_offer_at_any_turn(app, stack_the_pack, when):
    stack_the_pack("QD AD ... KS" if when == "beaten" else "QD 6C 7C ... KS")
    anna, boris, clara = seated(app, "speculant", 3)
    ok(anna.move("turn"))
    ok(anna.move("keep"))
    assert refusal(sell(boris)) == (422, "bad_request")
    if when != "after":
        ok(sell(anna))
        assert boris.room["interest"]["selling"]
    if when == "withdrawn":
        ok(sell(anna, False))
    ok(boris.move("turn"))
    if when == "after":
        app.wait(0.01)
        assert anna.room["awaited"] == [2]  # nobody waits while the card is kept
        ok(sell(anna))
        ok(clara.move("turn"))
    app.wait(RELAXED.bot + 0.01)
    stage = {"withdrawn": "turn", "beaten": "hold"}.get(when, "bid")
    assert anna.state()["view"]["facts"]["stage"] == stage


def test_offers_are_checked_and_end_with_their_card_or_its_auction(app, stack_the_pack):
    stack_the_pack("QD 6C AD ... KS")
    anna, boris, clara = seated(app, "speculant", 3)
    ok(anna.move("turn"))
    for person, amount in (anna, 5), (boris, 21), (boris, -1):
        assert refusal(want(person, amount)) == (422, "bad_request")
    ok(want(boris, 12))
    for person, move in (anna, "offer"), (boris, "pass"), (clara, "pass"):
        assert shown(anna) == [(1, 12)]
        ok(person.move(move))
    assert shown(anna) == []
    ok(want(clara, 3))
    old = boris.room["interest"]["subject"]
    for person, move in (boris, "turn"), (anna, "keep"), (clara, "turn"):
        ok(person.move(move))
    assert shown(anna) == []
    assert refusal(boris.ui("interest", subject=old, amount=5)) == (409, "stale")


@pytest.mark.parametrize("bot", ["casual", "expert"])
def test_a_bot_makes_an_offer_for_a_good_card_and_then_bids_it(app, stack_the_pack, bot):
    stack_the_pack("AD 6C 7C ... KS")
    [anna] = seated(app, "speculant", 1, [bot] * 2, options={"limit": 0})
    ok(anna.ui("orders", keep=True))
    ok(anna.move("turn"))
    app.wait(20)
    [(seat, amount)] = shown(anna)
    assert (anna.room["awaited"], anna.state()["legal"]) == ([0], ["keep", "offer"])
    version = ok(anna.move("offer"))["version"]
    app.wait(ALONE.bot + 0.01)
    bid = anna.state(since=version)["events"][0]
    assert (bid["seat"], bid["move"]) == (seat, f"bid {amount}")


@pytest.mark.parametrize(("amount", "move"), [(9, "keep"), (10, "offer"), (20, "offer")])
def test_a_bot_offers_its_card_for_a_price_that_it_would_take(
    app, stack_the_pack, monkeypatch, amount, move
):
    def sells_for_ten_if_asked(_, view):
        if view.facts.stage == "answer":
            return "accept" if view.facts.auction.bid >= 10 else "refuse"
        return "keep"

    monkeypatch.setattr(gamester.bots.BOTS["casual"], "decide", sells_for_ten_if_asked)
    stack_the_pack("6C KD 7C ... KS")
    [anna] = seated(app, "speculant", 1, ["casual"] * 2)
    ok(anna.move("turn"))  # a worthless card, which is kept for her
    while anna.state()["view"]["to_act"] != [2]:  # until the first bot has turned and kept K♦
        app.wait(0.1)
    version = anna.state()["version"]
    ok(want(anna, amount))
    app.wait(ALONE.forced + ALONE.bot + 0.01)
    moves = [event["move"] for event in anna.state(since=version)["events"] if event.get("move")]
    assert moves[:2] == ["turn", move]


def test_a_program_is_asked_about_any_card_and_is_made_no_offers(app, stack_the_pack):
    for card in "6C", "AD":
        stack_the_pack(f"{card} ... KS")
        [anna] = app.table("speculant", 1, pace="relaxed", bots=["casual"] * 2, pages=True)
        app.wait(RELAXED.cut + RELAXED.dealing)
        ok(anna.move("turn"))
        app.wait(20)
        assert (anna.state()["legal"], shown(anna)) == (["keep", "offer"], [])


# A stop tells no more than the moves do


def seen_by_a_screen(app, stack_the_pack, hands, script, seconds, **more):
    """`script` has what Boris does at each tenth of a second after Anna's lead."""
    stack_the_pack(hands)
    anna, boris, _ = seated(app, "manille", 3, **more)
    screen = anna.onlooker().connect()
    ok(anna.move("play 5C"))
    heard = []
    for tick in range(round(seconds * 10)):
        if tick in script:
            ok(script[tick](boris))
        heard += [(tick, message) for _, message in transcript(app, screen, 0.1)]
    return heard, laid(anna)


def test_a_nine_cannot_hide_the_card_that_the_table_was_seen_to_wait_for(app, stack_the_pack):
    stack_the_pack("5C 2C AC  6C 9D 8C  7C JC QC ... 9C")
    anna, boris, _ = seated(app, "manille", 3)
    ok(anna.move("play 5C"))
    app.wait(RELAXED.cut_in + 0.01)
    assert anna.room["awaited"] == [1]
    for order in "play", "6C":
        assert refusal(boris.ui("orders", nine=order)) == (422, "illegal_move")
    assert refusal(boris.move("play 9D")) == (422, "illegal_move")
    ok(boris.ui("orders", nine="7C"))
    app.wait(RELAXED.lay)
    assert laid(anna) == ["5C", "6C"]
    app.wait(RELAXED.cut_in)
    assert laid(anna)[:3] == ["5C", "6C", "9D"]


def test_alone_against_bots_the_nine_may_still_replace_a_risen_card(app, stack_the_pack):
    stack_the_pack("5C 6C 9D  2C AC 8C  7C JC QC ... 9C")
    [anna] = seated(app, "manille", 1, ["casual", "casual"])
    ok(anna.move("play 5C"))
    ok(anna.move("play 9D"))


def test_a_nine_after_a_stretch_does_not_show_whether_the_next_card_was_held(app, stack_the_pack):
    holds, lacks = "5C 2C AC  6C 9D 7C  8H JC QC ... 9C", "5C 2C AC  6C 9D 8H  7C JC QC ... 9C"
    arm = lambda boris: boris.ui("orders", nine="7C")  # noqa: E731
    tap = lambda boris: boris.ui("orders", tap="6C")  # noqa: E731
    early = seen_by_a_screen(app, stack_the_pack, holds, {1: arm, 20: tap}, 4)
    late = seen_by_a_screen(app, stack_the_pack, lacks, {20: tap, 25: arm}, 4)
    assert early == late
    assert late[1] == ["5C", "6C", "9D"]


def by_rank(boris_has):
    """Only Clara has a six, unless Boris is given one."""
    others = " ".join(sorted({"6C", "8H"} - {boris_has}))
    return f"5C 2C AC  {boris_has} 9D 8C  6H 6S {others} ... 6D"


def test_where_several_cards_fit_an_armed_nine_stops_the_table_too(app, stack_the_pack):
    arm = lambda boris: boris.ui("orders", nine="play")  # noqa: E731
    play = lambda boris: boris.move("play 9D")  # noqa: E731
    rules = {"options": {"runs": "rank"}}
    holds = seen_by_a_screen(app, stack_the_pack, by_rank("6C"), {30: play}, 3.2, **rules)
    lacks = seen_by_a_screen(app, stack_the_pack, by_rank("8H"), {1: arm, 30: play}, 3.2, **rules)
    assert holds == lacks
    assert holds[1] == ["5C", "9D"]
    assert any(message["room"]["awaited"] == [1] for _, message in holds[0])


def test_a_seat_that_the_table_has_stopped_at_cannot_pass(app, stack_the_pack):
    stack_the_pack(by_rank("8H"))
    anna, boris, _ = seated(app, "manille", 3, options={"runs": "rank"})
    ok(anna.move("play 5C"))
    ok(boris.ui("orders", nine="play"))
    app.wait(RELAXED.cut_in + 0.01)
    assert boris.state()["legal"] == ["play 9D", "pass"]
    assert refusal(boris.move("pass")) == (422, "illegal_move")
    assert refusal(boris.ui("orders", nine="hold")) == (422, "illegal_move")


def with_a_risen_card(app, stack_the_pack):
    """Anna leads the 5♣, a bot follows, and her 7♣ rises while she also holds the 9♦."""
    stack_the_pack("5C 7C 9D  6C 2C 3C  8C JC QC ... 9C")
    [anna] = seated(app, "manille", 1, ["casual"] * 2)
    ok(anna.move("play 5C"))
    while (anna.room["clock"] or {}).get("kind") != "lay":
        app.wait(0.2)
    assert (laid(anna), anna.page["legal"]) == (["5C", "6C"], ["play 7C", "play 9D"])
    return anna


def test_alone_a_risen_card_waits_after_a_hint(app, stack_the_pack):
    anna = with_a_risen_card(app, stack_the_pack)
    hint = ok(anna.ui("hint"))
    app.wait(10 * ALONE.lay)
    assert (laid(anna), anna.room["clock"], anna.room["awaited"]) == (["5C", "6C"], None, [0])
    ok(anna.move(hint["move"]))
    app.wait(ALONE.lay)
    assert len(laid(anna)) > 3


@pytest.mark.parametrize("tapped", [True, False])
def test_a_card_laid_when_the_nine_was_legal_is_taken_back_to(app, stack_the_pack, tapped):
    anna = with_a_risen_card(app, stack_the_pack)
    if tapped:
        ok(anna.ui("orders", tap="7C"))
    app.wait(0 if tapped else ALONE.lay)
    assert laid(anna)[:3] == ["5C", "6C", "7C"]
    ok(anna.ui("undo", version=anna.state()["version"]))
    app.wait(10 * ALONE.lay)
    assert laid(anna) == ["5C", "6C"]
    ok(anna.move("play 9D"))
    for before in ["5C", "6C"], []:
        ok(anna.ui("undo", version=anna.state()["version"]))
        assert laid(anna) == before
