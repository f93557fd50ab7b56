"""A pad on a server: who may change it, repeats, restarts, and clients that expect a table."""

import pytest
from in_process import Person, app_in, ok, refusal

NEW = {"game": "speculant", "reading": "standard", "options": {}, "dealer": 2}
NAMES = ["Anna", "Boris", "Clara"]


@pytest.fixture
def app(tmp_path):
    with app_in(tmp_path) as running:
        yield running


def open_pad(app, **changes):
    made = ok(app.http.post("/ui/pads", json=NEW | {"players": NAMES} | changes))
    return Person(app, made["code"], made["token"]).connect()


def enter(keeper, id, version=None, **outcome):
    version = keeper.page["pad"]["version"] if version is None else version
    return keeper.ui("pad/enter", id=id, version=version, outcome=outcome)


def test_a_tv_follows_and_only_the_keeper_changes_it(app):
    keeper = open_pad(app)
    tv = keeper.onlooker().connect(lang="ru")
    assert ok(enter(keeper, "a", speculator=0))["pot"] == 50
    ok(keeper.ui("pad/chip-value", value="0,5"))
    shown = tv.page["pad"]
    assert (shown["host"], shown["balances"]) == (False, [-10, -20, -20])
    assert (shown["chip_value"], shown["settling"]["reckonings"]) == ("0,5", [])
    assert "Спекулянта" in shown["bill"]["lines"][-1]["why"]
    changes = "enter remove players rules length correct-lineup rename settle unsettle handover"
    for action in *changes.split(), "chip-value":
        assert refusal(tv.ui(f"pad/{action}")) == (401, "bad_token")
    assert "pages/pad/main.js" in app.http.get(f"/tv/{keeper.code.lower()}").text


def test_a_repeat_adds_nothing_and_a_stale_deal_is_refused(app):
    keeper = open_pad(app)
    version = keeper.page["pad"]["version"]
    first = ok(enter(keeper, "a", version, winner=0))
    assert ok(enter(keeper, "a", version, winner="0", peeker=None)) == first
    assert refusal(enter(keeper, "b", version, winner=1)) == (409, "stale")
    assert refusal(enter(keeper, "a", version, winner=1)) == (409, "stale")
    assert refusal(enter(keeper, "b", winner=7)) == (422, "bad_request")
    assert refusal(enter(keeper, "", winner=1)) == (422, "bad_request")
    assert refusal(keeper.ui("pad/remove", id="b", removed=True)) == (404, "not_found")
    assert refusal(keeper.ui("pad/chip-value", value="free")) == (422, "bad_request")
    assert keeper.page["pad"] == first


def test_everything_is_there_after_a_restart(tmp_path):
    with app_in(tmp_path) as app:
        keeper = open_pad(app, game="minoru", reading="chalk", options={"steps": [1, 2, 3, 4, 5]})
        for id in "abc":
            ok(enter(keeper, id, bets=[{"seat": 0, "on": "red", "stake": 3}], winners="red-2"))
        ok(enter(keeper, "a", winners="black-2"))
        ok(keeper.ui("pad/remove", id="b", removed=True))
        rules = {"id": "a", "reading": "jaques", "options": {"ties": "all"}}
        rules["version"] = keeper.page["pad"]["version"]
        assert refusal(keeper.ui("pad/correct-lineup", **rules, people=[0, 1]))[0] == 422
        ok(keeper.ui("pad/correct-lineup", **rules, people=[0, 1, 2]))
        ok(keeper.ui("pad/rename", person=0, name="Аня"))
        before = ok(keeper.ui("pad/rename", person=2, name="Клара"))
        assert before["balances"] == [3, 0, -3]
    with app_in(tmp_path) as app:
        keeper = Person(app, keeper.code, keeper.token).connect()
        assert keeper.page["pad"] == before
        deal = ok(keeper.request("GET", "pad/deal", "ui", params={"id": "c"}))
        assert deal["bill"]["lines"][0]["why"] == "3 on Red, won at 1 to 1"
        assert "Клара → Аня" in ok(keeper.request("GET", "pad/csv", "ui"))["text"]


@pytest.mark.parametrize(
    "wrong", [{"players": ["Anna", "anna", "B"]}, {"players": ["Anna"]}, {"dealer": 3}]
)
def test_a_bad_setup_makes_no_pad(app, wrong):
    assert refusal(app.http.post("/ui/pads", json=NEW | {"players": NAMES} | wrong))[0] in (
        409,
        422,
    )
    assert app.registry.tables == {}


def test_no_client_takes_a_pad_for_a_table_or_a_table_for_a_pad(app):
    keeper = open_pad(app)
    before = keeper.page["pad"]
    for answer in (
        keeper.request("GET", ""),
        keeper.post("join", name="Denis"),
        keeper.post("start"),
        keeper.ui("join", name="Denis"),
        keeper.ui("bots"),
        keeper.ui("sit", name="Denis"),
    ):
        assert refusal(answer) == (404, "not_found")
        assert "is a score pad" in answer.text
    program = Person(app, keeper.code, keeper.token).connect("api")
    assert program.heard[0]["error"]["code"] == "not_found"
    keeper.socket.send_json({"id": "m", "version": before["version"], "move": "turn"})
    assert any("error" in each for each in keeper.news())
    assert [each["pad"] for each in keeper.heard if "pad" in each][-1] == before

    host, _ = app.table("speculant", start=False)
    assert refusal(host.ui("pad/enter", id="a", version=0, outcome={})) == (404, "not_found")


def test_a_key_hands_the_pad_over_once_and_only_while_it_is_fresh(app):
    keeper = open_pad(app)
    phone, token = keeper.onlooker(), "7" * 40
    old = ok(keeper.ui("pad/handover"))["key"]
    app.wait(301)
    assert refusal(phone.ui("pad/claim", key=old, token=token)) == (401, "bad_token")
    key = ok(keeper.ui("pad/handover"))["key"]
    assert refusal(phone.ui("pad/claim", key=old, token=token)) == (401, "bad_token")
    for _ in "the request", "its repeat":
        ok(phone.ui("pad/claim", key=key.lower(), token=token))
    assert refusal(phone.ui("pad/claim", key=key, token="8" * 40)) == (401, "bad_token")
    assert refusal(keeper.ui("pad/chip-value", value="1")) == (401, "bad_token")
    assert ok(enter(Person(app, keeper.code, token).connect(), "a", winner=0))["host"]
