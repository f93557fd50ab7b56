"""Choosing the next game: guests vote, and the host decides."""

import pytest
from in_process import Person, ok, refusal

from gamester.catalogue import all_games
from gamester.core.setup import solo_player_count


def votes(person):
    voting = person.room["voting"]
    return voting and {vote["member"]: vote["game"] for vote in voting["votes"]}


def finish(host):
    ok(host.post("close", match=host.state()["match"]))
    return host.state()["match"]


def test_guests_vote_everyone_sees_it_and_the_host_decides(app):
    anna, boris, clara = app.table("hannikin", 3, pages=True)
    screen, match = anna.onlooker().connect(), finish(anna)
    assert refusal(boris.ui("open-vote", match=match)) == (403, "not_host")
    ok(anna.ui("open-vote", match=match))
    assert (screen.page["status"], votes(screen)) == ("lobby", {})
    for person, game in (boris, "minoru"), (clara, "minoru"), (boris, "Comet"):
        ok(person.ui("vote", game=game))
    ok(anna.ui("open-vote", match=match))
    assert votes(screen) == {1: "comet", 2: "minoru"}
    assert votes(Person(app, anna.code, boris.token).connect()) == votes(screen)
    ok(clara.ui("vote"))
    assert votes(screen) == {1: "comet"}
    assert refusal(boris.ui("pick-game", game="comet")) == (403, "not_host")
    assert "no game" in boris.ui("vote", game="whist").json()["error"]["message"]
    ok(anna.ui("pick-game", game="manille"))
    assert (screen.page["game"], votes(screen)) == ("manille", None)

    # What a slow connection delivers after the decision changes nothing.
    ok(clara.ui("vote", game="comet"))
    ok(anna.ui("pick-game", game="minoru"))
    ok(anna.ui("open-vote", match=match))
    assert (screen.page["game"], votes(screen)) == ("manille", None)
    ok(anna.ui("open-vote"))
    assert votes(screen) == {}


def test_staying_with_the_game_keeps_its_house_rules(app):
    anna, _ = app.table("hannikin", start=False, pages=True, options={"stake": 6})
    ok(anna.ui("open-vote"))
    ok(anna.ui("pick-game", game="hannikin"))
    assert (anna.state()["options"]["stake"], votes(anna)) == (6, None)


def test_a_device_votes_for_its_people_and_a_leaver_loses_their_vote(app):
    anna, boris = app.table("hannikin", start=False, pages=True)
    ok(boris.ui("add-player", name="Clara"))
    ok(anna.ui("open-vote"))
    ok(boris.ui("vote", game="comet"))
    assert votes(anna) == {1: "comet", 2: "comet"}
    ok(anna.ui("remove", member=2))
    assert votes(anna) == {1: "comet"}
    ok(anna.post("start"))
    assert votes(anna) is None
    assert "between matches" in anna.ui("open-vote").json()["error"]["message"]


def test_someone_alone_gets_each_games_own_table_of_bots(app):
    [anna] = app.table("comet", 1, pace="relaxed", bots=["expert"] * 3)
    ok(anna.ui("open-vote", match=finish(anna)))
    for name, count in ("manille", 2), ("minoru", 6), ("speculant", 4):
        ok(anna.ui("open-vote"))
        ok(anna.ui("pick-game", game=name))
        players = anna.state()["players"]
        assert [each["bot"] for each in players] == [None] + ["expert"] * (count - 1)
        assert len({each["name"] for each in players}) == count


def test_bots_are_not_added_while_friends_may_be_coming(app):
    [anna] = app.table("manille", 1, start=False, bots=["casual"])
    ok(anna.ui("open-vote"))
    ok(anna.ui("pick-game", game="minoru"))
    assert len(anna.state()["players"]) == 2


@pytest.mark.parametrize("game", all_games().values())
def test_the_table_against_bots_is_one_that_the_game_is_best_with(game):
    assert solo_player_count(game) in game.best_players
    assert set(game.best_players) <= set(game.players)
