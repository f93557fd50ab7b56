"""A club's table: named, kept, and come back to a week later."""

import random

import pytest
from in_process import Person, app_in, ok, play_out, refusal

from gamester.evening.results import EVENING_GAP_HOURS
from gamester.server.settings import Settings
from gamester.tables.club.attendance import ABSENT_SECONDS, RECONNECT_SECONDS
from gamester.tables.standings import page as club
from gamester.tables.timing.paces import PACES
from gamester.words import words_in

HOUR, DAY = 3600, 86_400
AFAR = {"x-forwarded-for": "203.0.113.7"}
RELAXED = PACES["relaxed"]


def from_afar(person, path, **body):
    return person.request("POST", path, "ui", AFAR, json=body)


def get(person, path, **query):
    return ok(person.request("GET", path, "ui", params=query))


def names(members):
    return [member["name"] for member in members]


def pass_time(app, seconds):
    """Long enough for every table to leave memory."""
    app.wait(seconds)
    app.clean_up()
    assert not app.registry.tables


def kept_table(app, people=3, game="hannikin", **more):
    everyone = app.table(game, people, start=False, options={"deals": 1}, **more)
    ok(everyone[0].ui("keep", name="Thursday club"))
    return everyone


def play_match(people, seed=0):
    """Gives each player's chips."""
    for person in people:
        person.state()
    ok(people[0].post("start"))
    state = play_out(people, random.Random(seed))
    ok(people[0].post("next", match=state["match"]))
    return dict(zip(state["view"]["players"], state["view"]["balances"], strict=True))


def chips(rows):
    return {row["name"]: row["chips"] for row in rows}


# Naming and keeping


@pytest.mark.parametrize("headers", [AFAR, {"via": "tunnel"}, {"host": "192.168.1.5:8000"}])
def test_only_the_host_at_the_servers_own_machine_may_keep(app, headers):
    anna, boris = app.table("comet", start=False)
    assert refusal(boris.ui("keep", name="Ours")) == (403, "not_host")
    for path, body in ("keep", {"name": "Ours"}), ("let-go", {}):
        answer = anna.request("POST", path, "ui", headers, json=body)
        assert (refusal(answer), "gamester owner" in answer.text) == ((403, "not_local"), True)
    assert anna.connect().room["name"] is None


def test_the_operator_may_let_any_host_keep(tmp_path):
    with app_in(tmp_path, settings=Settings(allow_keeping=True)) as app:
        anna, _ = app.table("comet", start=False)
        ok(from_afar(anna, "keep", name="\u202e</title><i>Ours\n"))
        assert anna.connect().room["name"] == "</title><i>Ours"
        assert refusal(from_afar(anna, "keep", name="n" * 41)) == (422, "bad_request")
        ok(from_afar(anna, "let-go"))


# Next week


@pytest.mark.parametrize("start", ["post", "ui"])
def test_a_start_leaves_out_those_who_have_not_come(app, start):
    anna, boris, clara = kept_table(app, pace="relaxed")
    pass_time(app, 7 * DAY)
    anna.connect()
    clara.connect()
    ok(getattr(anna, start)("start"))
    assert names(anna.state()["players"]) == ["Anna", "Clara"]
    assert (anna.room["watchers"], names(get(anna, "away")["people"])) == ([], ["Boris"])
    assert names(boris.connect().room["watchers"]) == ["Boris"]
    ok(anna.post("close", match=1))
    ok(anna.post("next", match=1))
    assert names(anna.room["seats"]) == ["Anna", "Clara", "Boris"]


def test_absent_members_hold_no_seat_against_a_newcomer_or_a_bot(app):
    anna, boris, *_ = kept_table(app, 5, "manille", pace="relaxed")
    pass_time(app, 7 * DAY)
    anna.connect()
    joined = ok(anna.ui("join", name="Nina", invitation=anna.invitation))
    Person(app, anna.code, joined["token"]).connect()
    app.wait(RECONNECT_SECONDS)
    assert names(anna.room["seats"]) == ["Anna", "Nina"]
    ok(anna.ui("bots"))
    ok(anna.ui("rules", game="comet"))
    assert [bool(each["bot"]) for each in anna.room["seats"]] == [False, False, True]
    assert names(boris.connect().room["seats"])[3:] == ["Boris"]


def test_a_phone_may_sleep_for_a_moment_and_keep_its_seat(app):
    anna, boris, _ = kept_table(app, pace="relaxed", pages=True)
    app.wait(HOUR)
    boris.disconnect()
    app.wait(ABSENT_SECONDS - 1)
    assert names(anna.room["seats"]) == ["Anna", "Boris", "Clara"]
    app.wait(1)
    assert names(anna.room["seats"]) == ["Anna", "Clara"]


@pytest.mark.parametrize("pace", ["relaxed", "instant"])
def test_a_host_who_stays_away_is_replaced_by_a_player_first(app, pace):
    anna, _, clara = kept_table(app, pace=pace)
    pass_time(app, 7 * DAY)
    anna.invite("Nina").connect()
    clara.connect()
    app.wait(2 * RELAXED.host)
    assert clara.state()["host"]


def test_a_newcomer_cannot_take_the_name_of_a_member(app):
    anna, _, clara = kept_table(app, pace="relaxed")
    ok(clara.ui("remove", member=2))
    for name in "boris", "Clara":
        answer = anna.onlooker().ui("join", name=name, invitation=anna.invitation)
        assert (refusal(answer), "key" in answer.text) == ((409, "name_taken"), True)


@pytest.mark.parametrize("left", [False, True])
def test_a_key_from_the_host_brings_a_place_to_a_new_phone(app, left):
    anna, boris = kept_table(app, 2)
    first = play_match([anna, boris])
    if left:
        ok(boris.ui("remove", member=1))
    pass_time(app, 7 * DAY)
    anna.connect()
    app.wait(RELAXED.away)
    [away] = get(anna, "away")["people"]
    key = ok(from_afar(anna, "handover", member=away["id"]))["key"]
    phone = Person(app, anna.code, ok(anna.onlooker().ui("claim", key=key))["token"])
    ok(phone.ui("sit"))
    second = play_match([anna, phone])
    assert chips(get(anna, "standings")["overall"]) == {n: first[n] + second[n] for n in first}
    assert refusal(boris.ui("sit")) == (401, "bad_token")


# Standings


def test_standings_by_evening_and_overall(app, monkeypatch):
    people = anna, _, _ = kept_table(app)
    assert get(anna, "standings")["evening"] is None
    began, results = app.clock.time, []
    for seed, pause in enumerate([EVENING_GAP_HOURS * HOUR - 60] * 2 + [7 * DAY, 400]):
        results.append(play_match(people, seed))
        pass_time(app, pause)

    def total(matches):
        return {name: sum(each[name] for each in matches) for name in results[0]}

    latest, first = get(anna, "standings"), get(anna, "standings", evening=0)["evening"]
    assert (len(latest["evenings"]), latest["evenings"][0]) == (2, began)
    assert chips(latest["overall"]) == total(results)
    assert [row["matches"] for row in latest["overall"]] == [4] * 3
    assert chips(first["totals"]) == total(results[:3])
    assert chips(latest["evening"]["totals"]) == chips(anna.connect().room["evening"]) == results[3]
    assert [match["number"] for match in first["matches"]] == [3, 2, 1]
    best = max(results[0].values())
    assert first["matches"][2]["winners"] == [n for n, won in results[0].items() if won == best]
    assert refusal(anna.request("GET", "standings?evening=2", "ui")) == (404, "not_found")

    monkeypatch.setattr(club, "MATCHES_AT_ONCE", 2)
    pages = [get(anna, "standings", evening=0, skip=skip)["evening"] for skip in (0, 2)]
    assert [(len(each["matches"]), each["more"]) for each in pages] == [(2, True), (1, False)]

    table = app.registry.tables[anna.code].table
    table.standings.results[:2] = None, None  # which each deal's message must not need to read
    assert chips(club.evening_json(table, words_in("en"))["evening"]) == results[3]


def test_someone_who_left_a_shared_device_can_be_added_to_it_again(app):
    [anna] = kept_table(app, 1)
    ok(anna.ui("add-player", name="Boris"))
    boris = Person(app, anna.code, ok(anna.ui("token", member=1))["token"])
    play_match([anna, boris])
    ok(anna.ui("remove", member=1))
    ok(anna.ui("add-player", name="Boris"))
    assert refusal(anna.ui("add-player", name="Boris")) == (409, "name_taken")
    play_match([anna, boris])
    assert [row["matches"] for row in get(anna, "standings")["overall"]] == [2, 2]
