"""Each person's colour and token, and bots' portraits and moods."""

import json
import random
import re
import shutil

import pytest
from in_process import Person, app_in, ok, play_out, refusal
from support import ROOT

import gamester
from gamester.bots.names import animal_of, bot_names
from gamester.core import match
from gamester.tables.avatars.moods import moods
from gamester.tables.avatars.state import COLOURS, EMBLEMS
from gamester.web.assets import STATIC
from gamester.words import LANGUAGES, words_in


def room_of(person):
    page = Person(person.app, person.code, person.token).connect()
    page.disconnect()
    return page.heard[0]["room"]


def spelt(rows):
    return {row["name"]: "{colour} {emblem}".format(**row["avatar"]) for row in rows}


def avatars(person):
    room = room_of(person)
    return spelt(room["seats"] + room["watchers"])


def test_the_defaults_are_these_for_ever_since_kept_tables_rely_on_them(app):
    [anna, *_] = app.table("minoru", 3, start=False, bots=["casual"] * 2)
    assert avatars(anna) == {
        "Anna": "red anchor",
        "Boris": "blue star",
        "Clara": "yellow moon",
        "Badger": "lime badger",
        "Magpie": "sky magpie",
    }


def test_nobody_is_told_apart_by_colour_alone_however_many_come(app):
    anna = app.table("minoru", 24, start=False)[0]
    for _ in range(11):
        ok(anna.ui("bots"))
    given = [each["avatar"] for each in room_of(anna)["seats"]]
    assert len({each["colour"] for each in given[:12]}) == len(COLOURS)
    assert len({(each["emblem"], each["number"]) for each in given}) == 35
    assert {each["number"] for each in given[: len(EMBLEMS)]} == {1}
    ok(anna.ui("avatar", member=0, colour="blue", emblem="moon"))  # with none to spare
    assert room_of(anna)["seats"][0]["avatar"] == {"colour": "blue", "emblem": "moon", "number": 3}


def test_it_follows_the_person_through_seats_names_games_and_a_restart(tmp_path):
    with app_in(tmp_path) as app:
        people = anna, boris = app.table("hannikin", options={"deals": 1})
        ok(anna.ui("keep", name="Club"))
        play_out(people, random.Random(1))
        assert spelt(anna.connect().room["evening"])["Boris"] == "blue star"
        version = anna.state()["version"]
        ok(boris.ui("avatar", member=1, colour="green", emblem="fir"))
        assert spelt(anna.room["evening"])["Boris"] == "green fir"
        assert anna.state()["version"] == version
        ok(anna.post("next", match=1, game="comet"))
        ok(anna.ui("seats", members=[1, 0]))
        ok(anna.ui("rename", member=0, name="Ann"))
        ok(boris.ui("rename", member=1, name="Anna"))
    app.clock.time += 7 * 86_400
    with app_in(tmp_path, clock=app.clock) as later:
        anna = Person(later, anna.code, anna.token).connect()
        later.wait(600)  # the other has not come, and gives up his seat
        assert refusal(anna.ui("avatar", member=0, emblem="fir")) == (422, "bad_request")
        overall = ok(anna.request("GET", "standings", "ui"))["overall"]
        assert spelt(overall) == {"Ann": "red anchor", "Anna": "green fir"}
        replayed = ok(anna.request("GET", "match-avatars", "ui", params={"match": 1}))
        assert [each["emblem"] for each in replayed] == ["anchor", "fir"]
        assert refusal(anna.request("GET", "match-avatars", "ui", params={"match": 2}))[0] == 404


def test_only_ones_own_can_be_changed_and_only_to_what_is_free(app):
    anna, boris = app.table("minoru", start=False, bots=["casual"])
    ok(anna.ui("add-player", name="Clara"))
    taken = ok(anna.request("GET", "taken-avatars", "ui", params={"member": 0}))
    assert (taken["colours"], taken["emblems"]) == (["blue", "yellow"], ["badger", "moon", "star"])
    for bad in {"colour": "red"}, {"emblem": "moon"}, {"emblem": "fox"}, {"colour": "url(x)"}:
        assert not boris.ui("avatar", member=2, **bad).is_success
    for other in 0, 1, 99:
        assert not boris.ui("avatar", member=other, colour="pink").is_success
    ok(anna.ui("avatar", member=3, colour="lime"))  # on her device; and the bot gives way
    assert avatars(anna) == {
        "Anna": "red anchor",
        "Boris": "blue star",
        "Clara": "lime moon",
        "Badger": "yellow badger",
    }


def test_a_usual_avatar_gives_way_to_what_is_taken_or_was_chosen_here(app):
    anna, boris = app.table("minoru", start=False)
    ok(boris.ui("avatar", member=1, colour="red", emblem="hat", usual=True))
    ok(boris.ui("avatar", member=1, colour="pink", emblem="cup", usual=True))
    assert avatars(anna)["Boris"] == "blue hat"


def test_someone_who_comes_back_keeps_what_nobody_has_taken(app):
    anna, boris = app.table("minoru", start=False)
    ok(boris.ui("remove", member=1))
    anna.invite("Clara")
    ok(anna.ui("avatar", member=0, emblem="star"))
    ok(boris.ui("sit"))
    assert avatars(anna) == {"Anna": "red star", "Clara": "yellow moon", "Boris": "blue anchor"}


def test_someone_on_a_new_phone_gets_theirs_back_with_their_chips(app):
    people = anna, boris = app.table("hannikin", options={"deals": 1})
    play_out(people, random.Random(1))
    ok(anna.post("next", match=1))
    ok(boris.ui("remove", member=1))
    anna.invite("Borya")
    for same, expected in (True, "blue star"), (False, "yellow moon"):
        ok(anna.ui("same-person", member=2, was=1, same=same))
        assert avatars(anna)["Borya"] == expected


def test_everyone_at_a_table_of_an_earlier_release_has_one_of_their_own(tmp_path):
    stored = ROOT / "tests/fixtures/1.1.0"
    shutil.copy(stored / "tables.db", tmp_path)
    codes = json.loads((stored / "expected.json").read_text("utf-8"))["tables"]
    assert codes
    with app_in(tmp_path) as app:
        for each in codes:
            table = app.http.portal.call(app.registry.find, each["code"]).table
            given = [table.avatars.of(member) for member in table.roster.seats]
            assert len({a.colour for a in given}) == len({a.emblem for a in given}) == len(given)


def test_every_name_has_its_drawing_and_its_place_in_the_picker():
    for language in LANGUAGES:
        names = bot_names(words_in(language))
        animals = {animal_of(next(names)) for _ in range(25)}
        assert animals == {path.stem for path in (STATIC / "art/portraits").iterdir()}
    for script in "art/avatars.js", "pages/table/avatar/picker.js":
        source = (STATIC / script).read_text("utf-8")
        keys = re.findall(r'^ +(\w+): (?:\{ fill: "|"M|say\()', source, re.MULTILINE)
        assert sorted(keys) == sorted([*COLOURS, *EMBLEMS])


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ([], {}),
        ([[8, -4, -4]], {}),  # as much again
        ([[10, -5, -5]], {}),  # a little more
        ([[11, -5, -6]], {0: "pleased", 2: "dismayed"}),  # by far the most yet
        ([[2, 2, -4], [0, 6, -6]], {0: "dismayed", 1: "pleased"}),  # by way of a tie
        ([[2, 0, -2], [0, 2, -2]], {0: "dismayed", 1: "pleased"}),  # the lead changes hands
    ],
)
def test_a_mood_needs_a_record_or_a_new_leader(later, expected):
    assert moods([[0, 0, 0], [0, 0, 0], [4, -2, -2], *later]) == expected


@pytest.mark.parametrize("game", ["bone-ace", "speculant"])
def test_a_mood_depends_on_nothing_that_an_onlooker_cannot_see(app, game, monkeypatch):
    """An onlooker works out every face that the player is shown, from the public state alone."""
    shuffle, cut, bot = match.shuffled, match.cut_for_deal, gamester.bot
    monkeypatch.setattr(match, "shuffled", lambda cards, _, *more: shuffle(cards, 1, *more))
    monkeypatch.setattr(match, "cut_for_deal", lambda setup, _: cut(setup, 1))
    monkeypatch.setattr(gamester, "bot", lambda name: bot(name, seed=1))
    rng = random.Random(1)
    [anna] = app.table(game, 1, pace="brisk", bots=["casual"] * 3, options={"deals": 40})
    onlooker, scores, has_shown = anna.connect().onlooker(), {0: [0] * 4}, False
    while True:
        public, own = onlooker.state(), anna.state()
        deal, expected = public["view"]["deal_number"], {}
        if not public["to_act"]:
            scores[deal] = public["view"]["balances"]
            expected = {seat: mood for seat, mood in moods([*scores.values()]).items() if seat}
        assert {seat: mood for seat, mood in enumerate(anna.room["moods"]) if mood} == expected
        if has_shown and public["to_act"]:  # and it has gone again
            break
        has_shown |= bool(expected)
        assert public["status"] == "playing"
        if own["legal"]:
            ok(anna.move(rng.choice(own["legal"])))
        else:
            app.wait(3)


@pytest.mark.parametrize("game", ["minoru", "hannikin", "comet"])
def test_a_mood_is_rare(game):
    found = []
    for seed in range(6):
        played = gamester.new_match(game, players=4, seed=seed, deals=8)
        bot, scores = gamester.bot("casual", seed=seed), [[0] * 4]
        while not played.over:
            played.next_deal()
            while seats := played.to_act:
                played.play(seats[0], bot.choose(played.view(seats[0])))
            scores.append(played.balances)
            found += [seat in moods(scores) for seat in range(4)]
    assert 0 < sum(found) / len(found) < 1 / 6
