"""A kept table lets in only those who are invited, and removal holds at any table."""

import random

import pytest
from in_process import Person, app_in, ok, play_out, refusal

from gamester.server.network import Network
from gamester.server.routes import api, invitations
from gamester.server.routes import keeping as owners
from gamester.tables.club import commands as keeping
from gamester.tables.club.invitations import DAYS_VALID
from gamester.tables.roster import seating
from gamester.tables.timing.paces import PACES
from gamester.web.dispatch import all_routes

DAY = 86_400
AFAR = {"x-forwarded-for": "203.0.113.7"}
NOT_MEMBER = 403, "not_member"


def club(app, people=2, **more):
    everyone = app.table("hannikin", people, start=False, options={"deals": 1}, **more)
    ok(everyone[0].ui("keep", name="Thursday club"))
    return everyone


def routes_of_a_table():
    """Every one that the server has, so that a new route is tested as soon as it is added."""
    modules = api, invitations, owners
    own = [each for module in modules for each in module.router.routes]
    found = [(method, each.path) for each in own for method in each.methods]
    found += [(each.method, each.path) for each in all_routes()]
    found = [(method, path) for method, path in found if "/tables/{" in path]
    found.remove(("GET", "/ui/tables/{code}/stored"))  # which tells only what any refusal would
    assert len(found) > 40
    return found


def ask(person, method, path):
    url = path.format(code=person.code, seat=0)
    body = {"name": "Nina", "key": "KQTMKQ"} if method == "POST" else None
    return person.app.http.request(method, url, headers=person.headers | AFAR, json=body)


def first_message(person, area):
    with person.app.http.websocket_connect(
        f"ws://127.0.0.1:8000/{area}/tables/{person.code}/live"
    ) as socket:
        socket.send_json({"token": person.token, "since": 0})
        return socket.receive_json()["error"]["code"], socket.receive()["code"]


def test_the_code_alone_opens_nothing(app):
    anna, _ = club(app)
    stranger = anna.onlooker()
    for method, path in routes_of_a_table():
        assert refusal(ask(stranger, method, path)) == NOT_MEMBER, path
    for area in "api", "ui":
        assert first_message(stranger, area) == ("not_member", 4403)
    for page in "t", "tv":
        head = app.http.get(f"/{page}/{anna.code}").text.partition("page-data")[0]
        assert ("Thursday" in head, "annikin" in head) == (False, False)
    assert len(anna.state()["players"]) == 2


def test_asking_whether_a_table_is_stored_tells_no_more_than_its_page(app):
    [member], [host], [gone] = club(app, 1), app.table("comet", 1, start=False), club(app, 1)
    ok(gone.ui("let-go"))
    ok(gone.ui("delete"))
    app.clean_up()
    for code, status in (member.code, 200), (host.code, 200), (gone.code, 404), ("QQQQQ", 404):
        stored = app.http.get(f"/ui/tables/{code}/stored", headers=AFAR)
        assert stored.status_code == app.http.get(f"/t/{code}", headers=AFAR).status_code == status
        assert status == 404 or not stored.json()


def test_onlookers_are_shut_out_when_a_table_is_kept_and_not_once_it_is_let_go(app):
    [anna] = app.table("comet", 1, start=False)
    screen = anna.onlooker().connect()
    ok(anna.ui("keep", name="Ours"))
    app.wait()
    assert screen.socket.receive_json()["error"]["code"] == "not_member"
    ok(anna.ui("let-go"))
    assert anna.onlooker().state()["status"] == "lobby"


def test_the_link_on_a_members_screen_lets_a_newcomer_in(tmp_path):
    with app_in(tmp_path, Network(8000, "https://example.org")) as app:
        _, boris = club(app)
        invite = boris.connect().room["invite"]
        letters = invite["invitation"]
        assert invite["url"] == f"https://example.org/t/{boris.code}#invite={letters}"
        assert invite["qr"].startswith("data:image/svg")
        stranger, typed = boris.onlooker(), f"{letters[:4]} {letters[4:]}".lower()
        assert ok(stranger.ui("join/check", invitation=typed))["name"] == "Thursday club"
        assert ok(stranger.post("join", name="Nina", invitation=typed))["seat"] == 2
        assert letters.encode() not in b"".join(p.read_bytes() for p in tmp_path.glob("*.db*"))


def test_an_invitation_lasts_a_week_and_a_restart(app):
    anna, _ = club(app)
    invitation = anna.invitation
    for wait, status in (DAYS_VALID * DAY, 200), (DAY, 403):
        app.wait(wait)
        app.clean_up()
        assert not app.registry.tables
        assert anna.onlooker().ui("join/check", invitation=invitation).status_code == status


def test_only_the_host_cancels_invitations_and_members_stay(app):
    anna, boris = club(app)
    old = boris.connect().room["invite"]["invitation"]
    assert refusal(boris.ui("cancel-invitations")) == (403, "not_host")
    ok(anna.ui("cancel-invitations"))
    new = boris.room["invite"]["invitation"]
    assert refusal(anna.onlooker().post("join", name="Nina", invitation=old)) == NOT_MEMBER
    ok(anna.onlooker().post("join", name="Nina", invitation=new))


def test_a_screen_stays_in_until_the_host_removes_it(app, monkeypatch):
    anna, _ = club(app)
    made = ok(anna.onlooker().ui("join/screen", invitation=anna.invitation))
    screen = Person(app, anna.code, made["token"])
    monkeypatch.setattr(keeping, "MOST_SCREENS", 1)
    answer = anna.onlooker().ui("join/screen", invitation=anna.invitation)
    assert (refusal(answer), "at most 1 " in answer.text) == ((409, "table_full"), True)
    ok(anna.ui("cancel-invitations"))
    app.wait(30 * DAY)
    assert screen.connect(onlooker=True).room["invite"]["invitation"] == anna.invitation
    [listed] = ok(anna.request("GET", "away", "ui"))["screens"]
    ok(anna.ui("remove", member=listed["id"]))
    assert refusal(screen.request("GET", "")) == NOT_MEMBER


def test_a_big_screen_with_a_players_token_is_shown_no_hand(app):
    anna, _ = club(app)
    ok(anna.post("start"))
    page = anna.connect(onlooker=True).page
    assert (page["seat"], page["view"]["hand"], page["room"]["you"]) == (None, [], None)


def test_the_owner_gets_in_and_may_host_a_match_that_its_players_have_left(app):
    anna, _ = club(app, pace="relaxed")
    ok(anna.post("start"))
    invitation = ok(anna.onlooker().ui("owner-invitation"))["invitation"]
    joined = ok(anna.onlooker().ui("join", name="Olga", invitation=invitation))
    owner = Person(app, anna.code, joined["token"])
    assert refusal(owner.request("POST", "owner-hosts", "ui", AFAR, json={})) == (403, "not_local")
    ok(owner.ui("owner-hosts"))
    ok(owner.post("close", match=1))


@pytest.mark.parametrize("kept", [False, True])
@pytest.mark.parametrize("left_first", [False, True])
def test_a_removed_token_reads_and_changes_nothing(app, kept, left_first):
    people = club(app, 3) if kept else app.table("hannikin", 3, start=False)
    anna, boris, clara = people
    key, invitation = ok(clara.ui("handover"))["key"], anna.invitation
    if left_first:
        ok(clara.ui("remove", member=2))
    clara.connect("api")
    ok(anna.ui("remove", member=2))
    app.wait()
    assert clara.socket.receive_json()["error"]["code"] == "not_member"
    ok(anna.post("start"))
    play_out([anna, boris], random.Random(1))
    version = anna.state()["version"]
    for method, path in routes_of_a_table():
        if kept or not any(way_in in path for way_in in ("/join", "/claim", "/qr")):
            assert refusal(ask(clara, method, path)) == NOT_MEMBER, path
    assert first_message(clara, "ui") == ("not_member", 4403)
    assert anna.onlooker().ui("claim", key=key).is_error
    assert clara.ui("join", name="Nina", token=clara.token, invitation=anna.invitation).is_error
    if kept:
        assert refusal(anna.onlooker().ui("join", name="Nina", invitation=invitation)) == NOT_MEMBER
    assert anna.state()["version"] == version


def test_someone_removed_from_a_shared_device_is_not_brought_back_by_it(app):
    anna, boris = app.table("comet", start=False)
    ok(boris.ui("add-player", name="Clara"))
    clara = Person(app, anna.code, ok(boris.ui("token", member=2))["token"])
    ok(anna.ui("remove", member=2))
    ok(boris.ui("add-player", name="Clara"))
    assert refusal(clara.ui("say", text="Hello")) == NOT_MEMBER


def test_the_host_can_undo_a_removal_with_a_key(app):
    people = anna, boris = club(app)
    ok(anna.post("start"))
    play_out(people, random.Random(1))
    ok(anna.ui("remove", member=1))
    app.wait(60)
    key = ok(anna.ui("handover", member=1))["key"]
    ok(Person(app, anna.code, ok(anna.onlooker().ui("claim", key=key))["token"]).ui("sit"))
    assert boris.request("GET", "").is_error


def test_a_full_table_names_its_limit_by_every_way_in(app, monkeypatch):
    anna, boris = club(app)
    ok(boris.ui("remove", member=1))
    screen = anna.onlooker().ui("join/screen", invitation=anna.invitation)
    monkeypatch.setattr(seating, "MOST_PEOPLE", 1)
    for answer in (
        anna.onlooker().post("join", name="Nina", invitation=anna.invitation),
        anna.ui("add-player", name="Nina"),
        boris.ui("sit"),
        Person(app, anna.code, ok(screen)["token"]).ui("sit", name="Nina"),
    ):
        assert (refusal(answer), "at most 1 people" in answer.text) == ((409, "table_full"), True)


# Someone who comes during a match


def test_a_latecomer_does_not_become_host_of_a_match_whose_players_are_away(app):
    anna, boris = app.table("manille", pace="relaxed")
    stranger = anna.invite("Nina").connect()
    app.wait(10 * PACES["relaxed"].host)
    for answer in (
        stranger.ui("handover", member=1),
        stranger.ui("remove", member=1),
        stranger.request("DELETE", "seats/1"),
        stranger.ui("cover", member=1),
        stranger.post("close", match=1),
    ):
        assert refusal(answer) == (403, "not_host")
    assert boris.connect().page["status"] == "playing"


def test_a_latecomer_whom_the_last_release_made_host_has_no_power_and_loses_it(app):
    anna, _ = app.table("manille", pace="relaxed")
    app.wait(60)
    stranger = anna.invite("Nina")
    live = app.registry.tables[anna.code]
    app.http.portal.call(live.change, lambda draft: draft.add("host", member=2))
    assert refusal(stranger.post("close", match=1)) == (403, "not_host")
    assert anna.connect().page["host"]


def test_only_a_player_can_make_a_latecomer_host(app):
    anna, _ = app.table("manille", pace="relaxed")
    nina, _ = anna.invite("Nina"), anna.invite("Olga")
    ok(anna.ui("host", member=2))
    assert refusal(nina.ui("host", member=3)) == (403, "not_host")
    ok(nina.post("close", match=1))


# Deleting


def test_only_its_maker_deletes_a_table_and_not_while_it_is_kept(app):
    anna, boris = club(app)
    ok(anna.ui("host", member=1))
    assert refusal(anna.ui("delete")) == (422, "bad_request")
    ok(boris.ui("let-go"))
    assert refusal(boris.ui("delete")) == (403, "not_host")
    boris.connect()
    ok(anna.ui("delete"))
    app.wait()
    assert boris.socket.receive_json()["error"]["code"] == "not_found"
    assert refusal(anna.request("GET", "")) == (404, "not_found")


def test_the_hosts_key_does_not_give_the_right_to_delete(app):
    anna, boris = app.table("comet", start=False)
    ok(anna.ui("host", member=1))
    app.wait(60)
    key = ok(boris.ui("handover", member=0))["key"]
    taken = Person(app, anna.code, ok(anna.onlooker().ui("claim", key=key))["token"])
    assert refusal(taken.ui("delete")) == (403, "not_host")
