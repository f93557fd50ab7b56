"""A hint can be followed at a timed table, and a take-back is not played again."""

import pytest
from hint_helpers import NINE_MUST_CUT_IN, promise_in
from in_process import Person, app_in, ok, refusal

import gamester
from gamester.core.notation import write_pack
from gamester.tables.timing.paces import PACES

BRISK = PACES["brisk"]
# Anna leads. At three-handed Manille the 6♣ is set aside, and she holds the 9♦ and the 8♣.
NINE_IN_HAND = "4C 9D 8C  5C 2C 3C  7C 9C 10C ... 6C"


def until_asked(person):
    """The page, once the table waits for this person or the deal is over."""
    for _ in range(400):
        page = person.page
        if not page["to_act"] or page["seat"] in page["room"]["awaited"]:
            return page
        person.app.wait(2)
    raise AssertionError("The table never asked.")


def undo(person):
    ok(person.ui("undo", version=person.state()["version"]))


def alone(app, game, bots=("casual", "casual"), **more):
    [anna] = app.table(game, 1, pace="brisk", bots=list(bots), pages=True, **more)
    app.wait(BRISK.cut)
    return anna


def follow_hints(anna):
    """Play one deal as the hints say. Gives each exact promise, with what was won after it."""
    promises = []
    while (page := until_asked(anna))["to_act"]:
        hint = ok(anna.ui("hint"))
        if (chips := promise_in(hint["reason"])) is not None:
            promises.append((chips, page["balances"][0]))
        if "orders" in hint:
            ok(anna.ui("orders", **hint["orders"]))
        ok(anna.move(hint["move"]))
    return [(chips, page["balances"][0] - before) for chips, before in promises]


def test_the_promise_that_needs_the_nine_on_the_opponents_lead_is_kept(app, stack_the_pack):
    stack_the_pack(NINE_MUST_CUT_IN)
    anna = alone(app, "manille", ["expert"], options={"deals": 1})
    hint = ok(anna.ui("hint"))
    assert promise_in(hint["reason"]) == 13
    assert hint["reason"].endswith(". This counts on “Ask me” for the 9♦.")
    assert (hint["orders"], anna.room["orders"]["nine"]) == ({"nine": "ask"}, "auto")
    assert anna.state()["view"]["laid"] == []
    assert set(follow_hints(anna)) == {(13, 13)}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("manille", {}),
        ("manille", {"runs": "rank"}),
        ("manille", {"manille_stops": True}),
        ("comet", {"comet": "may"}),
        ("comet", {"comet": "free"}),
        ("comet", {"comet": "must"}),
    ],
)
@pytest.mark.parametrize("seed", [1, 2])
def test_following_hints_never_gives_less_than_a_promise(app, stack_the_pack, game, options, seed):
    match = gamester.new_match(game, players=2, seed=seed, **options)
    match.next_deal()
    while "9D" not in map(str, match.view(0).hand):
        seed += 100
        match = gamester.new_match(game, players=2, seed=seed, **options)
        match.next_deal()
    stack_the_pack(write_pack(match.deal.packs[0]))
    kept = follow_hints(alone(app, game, ["casual"], options=options | {"deals": 1}))
    assert kept
    assert [(promised, won) for promised, won in kept if won < promised] == []


def test_where_every_move_is_asked_for_a_hint_needs_no_order(app, stack_the_pack):
    stack_the_pack(NINE_MUST_CUT_IN)
    [anna] = app.table("manille", 1, bots=["casual"])
    assert "orders" not in ok(anna.ui("hint"))


@pytest.mark.parametrize(
    ("game", "people", "bots", "options", "allowed"),
    [
        ("manille", 1, 2, {}, True),
        ("manille", 2, 0, {}, True),
        ("manille", 2, 1, {}, False),
        ("comet", 2, 0, {"comet": "may"}, True),
        ("comet", 2, 0, {"comet": "may", "spare_cards": "unseen"}, False),
    ],
)
def test_the_table_stops_for_the_nine_only_where_nothing_is_secret(
    app, stack_the_pack, game, people, bots, options, allowed
):
    stack_the_pack("9D ...")
    anna, *_ = app.table(
        game, people, pace="brisk", bots=["casual"] * bots, pages=True, options=options
    )
    assert anna.room["orders"]["may_ask"] is allowed
    assert anna.ui("orders", nine="ask").status_code == (200 if allowed else 422)
    assert anna.room["orders"]["nine"] == ("ask" if allowed else "auto")


def test_ask_lasts_for_its_match_and_no_longer(app, stack_the_pack):
    stack_the_pack("9D ...")
    anna = alone(app, "manille", ["casual"], options={"target": 10_000})
    ok(anna.ui("orders", nine="ask"))
    while (page := anna.page)["view"]["deal_number"] == 1:
        if 0 in page["room"]["awaited"]:
            ok(anna.move(page["legal"][0]))
        app.wait(3)
    assert anna.room["orders"]["nine"] == "ask"
    ok(anna.post("close", match=1))
    ok(anna.post("next", match=1))
    anna.invite("Boris")
    ok(anna.post("start"))
    assert anna.room["orders"]["nine"] == "auto"


def test_the_nine_goes_in_place_of_the_card_that_is_named(app, stack_the_pack):
    stack_the_pack(NINE_IN_HAND)
    anna, *_ = app.table("manille", 3, pace="brisk", pages=True)
    app.wait(BRISK.cut)
    for wrong in "AC", "9D", "10D", "soon":
        assert refusal(anna.ui("orders", nine=wrong)) == (422, "bad_request")
    ok(anna.ui("orders", nine="6т"))
    assert anna.room["orders"]["nine"] == "6C"
    ok(anna.move("play 4C"))
    app.wait(2 * BRISK.cut_in + 0.01)
    assert anna.page["view"]["laid"] == ["4C", "5C", "9D"]


def test_an_order_for_a_card_lapses_with_its_chance(app, stack_the_pack):
    stack_the_pack("4C 9D 8C  5C 6C 3C  7C 9C 10C ... KS")
    anna, *_ = app.table("manille", 3, pace="brisk", pages=True)
    app.wait(BRISK.cut)
    ok(anna.ui("orders", nine="6C"))  # but Boris has it, and follows his own 5♣
    ok(anna.move("play 4C"))
    app.wait(2 * BRISK.cut_in + 0.01)
    assert anna.page["view"]["laid"] == ["4C", "5C", "6C"]
    assert anna.room["orders"]["nine"] == "auto"


@pytest.mark.parametrize("order", ["hold", "ask", "6C"])
def test_a_take_back_keeps_the_order_for_the_nine(app, stack_the_pack, order):
    stack_the_pack(NINE_IN_HAND)
    anna = alone(app, "manille")
    ok(anna.ui("orders", nine=order))
    ok(anna.move("play 4C"))
    undo(anna)
    assert (anna.page["view"]["laid"], anna.room["orders"]["nine"]) == ([], order)


def test_a_nine_played_at_once_is_taken_back_and_stays_back(tmp_path, stack_the_pack):
    stack_the_pack(NINE_IN_HAND)
    with app_in(tmp_path) as app:
        anna = alone(app, "manille")
        ok(anna.move("play 4C"))
        ok(anna.ui("orders", nine="play"))
        app.wait(BRISK.cut_in + 0.01)
        assert anna.page["view"]["laid"] == ["4C", "9D"]
        undo(anna)
    with app_in(tmp_path) as app:
        anna = Person(app, anna.code, anna.token).connect()
        app.wait(60)
        assert (anna.page["view"]["laid"], anna.page["legal"]) == (["4C"], ["play 9D", "pass"])
        assert (anna.room["awaited"], anna.room["orders"]["nine"]) == ([0], "auto")
        ok(anna.move("pass"))
        app.wait(BRISK.cut_in + 0.01)
        assert anna.page["view"]["laid"] == ["4C", "5C"]


def test_a_take_back_is_not_played_again_by_keep(app, stack_the_pack):
    stack_the_pack("10D ... 6D")
    anna = alone(app, "speculant", options={"speculator": False})
    ok(anna.move("turn"))
    before = until_asked(anna)
    ok(anna.move("keep"))
    ok(anna.ui("orders", keep=True, turn=True))
    undo(anna)
    app.wait(60)
    assert anna.page["view"] == before["view"]
    assert (anna.room["awaited"], anna.room["orders"]["keep"]) == ([0], True)
    ok(anna.ui("orders", keep=False))
    ok(anna.ui("orders", keep=True))
    app.wait(BRISK.forced)
    assert "keep" in [event.get("move") for event in anna.page["view"]["events"]]


def in_an_auction(app, people):
    """Anna has just been asked to bid for a bot's card."""
    options = {"speculator": False, "deals": 200, "limit": 0}  # so that no bid ends it at once
    everyone = app.table(
        "speculant", people, pace="brisk", bots=["casual"] * 3, pages=True, options=options
    )
    for _ in range(2000):
        for person in everyone:
            page = person.page
            if page["seat"] in page["room"]["awaited"]:
                if "pass" in page["legal"]:
                    return everyone[0]
                ok(person.move(page["legal"][0]))
        app.wait(0.5)
    raise AssertionError("No bot offered a card.")


def test_alone_an_auction_waits_while_a_hint_is_read(app):
    anna = in_an_auction(app, 1)
    assert anna.room["clock"]["kind"] == "auction"
    screen = anna.onlooker().connect()
    hint, version = ok(anna.ui("hint")), anna.state()["version"]
    assert anna.room["clock"] is screen.room["clock"] is None
    app.wait(10 * BRISK.bidding)
    assert (anna.state()["version"], ok(anna.ui("hint"))) == (version, hint)
    version = ok(anna.move("pass"))["version"]
    app.wait(BRISK.bot + BRISK.bill + 0.1)
    assert anna.state()["version"] > version


def test_a_pass_that_the_countdown_made_is_taken_back_for_good(app):
    anna = in_an_auction(app, 1)
    while not any(e.get("move") == "pass" and e["seat"] == 0 for e in anna.page["view"]["events"]):
        app.wait(0.5)
    undo(anna)
    app.wait(10 * BRISK.bidding)
    assert "pass" in anna.page["legal"]


def test_among_people_a_hint_stops_nothing(app):
    anna = in_an_auction(app, 2)
    ok(anna.ui("settings", hints=True))
    ok(anna.ui("hint"))
    assert anna.room["clock"]["kind"] == "auction"
