"""A lesson that a whole table takes, and the practice deal."""

import re
from random import Random
from types import SimpleNamespace

import pytest
from in_process import Person, app_in, ok, refusal
from support import GAMES

from gamester.catalogue import find_game
from gamester.core.options import Choice, Number, Numbers
from gamester.core.setup import all_options
from gamester.lessons import LessonProgress
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.teaching import practice
from gamester.tables.teaching.table_lesson import lesson_at_table

LONGEST_NOTE = 225  # what fits above the board on the smallest phone
MOST_WORDS = 200  # a minute's reading


def other_values(option, usual):
    match option:
        case Number(low=low, high=high):
            values = [low + (option.name == "stake"), high]  # half a pot needs an even stake
        case Numbers(count=count, low=low, high=high):
            values = [(low,) * count, (high,) * count]
        case Choice(values=values):
            pass
        case _:
            values = [True, False]
    return [each for each in values if each != usual]


def played(rules, language):
    progress = LessonProgress(lesson := lesson_at_table(rules, language))
    for step in lesson.steps:
        progress.answer(step.moves)
    assert progress.match.over
    return lesson


@pytest.mark.parametrize("game", GAMES)
def test_under_any_rule_the_board_follows_it_or_the_words_say_so(game):
    found = find_game(game)
    usual = MatchSettings.checked(game, None, {}, party=False)
    values = usual.options_for(0)
    tables = [usual.amended(reading=each) for each in found.readings] + [
        usual.amended(options={option.name: value})
        for option in all_options(found)
        if option.name != "deals"
        for value in other_values(option, values[option.name])
    ]
    latin = str.maketrans("ТКДВ", "AKQJ")
    for rules in tables:
        english, russian = played(rules, "en"), played(rules, "ru")
        follows = {**rules.options_for(0), "deals": 1} == english.options
        assert follows or "At this table" in english.steps[-1].say, rules
        assert follows or "За этим столом" in russian.steps[-1].say, rules
        assert sum(len(step.say.split()) for step in english.steps) <= MOST_WORDS
        for one, other in zip(english.steps, russian.steps, strict=True):
            texts = one.say, other.say.translate(latin)
            assert len({frozenset(re.findall(r"\w+[♣♦♥♠]", text)) for text in texts}) == 1
            assert not re.search("[A-Za-z]", other.say)
            assert all(len(text) <= LONGEST_NOTE and not text.count("*") % 2 for text in texts)


def test_the_words_are_those_of_the_tables_rules(app):
    def words(game, reading, **options):
        lesson = lesson_at_table(MatchSettings.checked(game, reading, options, party=False))
        return " ".join(step.say for step in lesson.steps)

    assert "half the pot" in words("bone-ace", "cotton")
    assert "A♥, the *Bone Ace*" in words("bone-ace", "willughby")
    assert "Speculator" in words("speculant", None)
    assert "Speculator" not in words("speculant", None, speculator=False)
    body = {"answers": [[], []], "reading": "willughby", "options": {"ace": 11, "stake": 5}}
    step = ok(app.http.post("/ui/lessons/hannikin", json=body))
    assert "an ace *11*" in step["text"]
    assert step["still"]["scene"]["pot"] == 15


def lobby(app, game="hannikin", people=3, **more):
    return app.table(game, people, pace="relaxed", start=False, pages=True, **more)


def lesson_of(person):
    return person.room["teaching"]["lesson"]


def step_of(person):
    return len(lesson_of(person)["answers"])


def test_the_host_leads_and_the_last_answer_moves_it_on(app):
    anna, boris, clara = lobby(app, "one-and-thirty")
    screen = anna.onlooker().connect()
    assert refusal(boris.ui("lesson/begin")) == (403, "not_host")
    for _ in "double", "tap":
        ok(anna.ui("lesson/begin"))
        ok(anna.ui("lesson/next", step=0))
    assert step_of(screen) == 1
    assert (
        "free of risk" in ok(boris.ui("lesson/answer", step=1, moves=["stick"]))["advice"]["text"]
    )
    for person in anna, boris:
        ok(person.ui("lesson/answer", step=1, moves=["draw"]))
    assert [each["answered"] for each in lesson_of(screen)["pupils"]] == [True, True, False]
    ok(clara.ui("lesson/answer", step=1, moves=["draw"]))
    ok(anna.ui("lesson/next", step=1))  # her tap crossed with that answer
    assert step_of(screen) == 2
    ok(anna.ui("lesson/next", step=2))  # nobody has answered
    ok(clara.ui("lesson/answer", step=2, moves=["stick"]))
    assert step_of(anna.invite("Late").connect()) == 3


def test_a_restart_keeps_the_step_and_each_persons_own_answer(tmp_path):
    with app_in(tmp_path) as app:
        anna, boris = lobby(app, "minoru", 2)
        ok(anna.ui("lesson/begin"))
        for step in range(2):
            ok(anna.ui("lesson/next", step=step))
        assert boris.ui("lesson/answer", step=2, moves=["bet red 99", "done"]).is_client_error
        ok(boris.ui("lesson/answer", step=2, moves=["bet black-5 4", "done"]))
        ok(anna.ui("lesson/next", step=2))
    with app_in(tmp_path) as app:
        bets = [lesson_of(Person(app, p.code, p.token).connect())["answers"] for p in (anna, boris)]
    assert bets == [[[], [], [bet, "done"]] for bet in ("bet red-2 2", "bet black-5 4")]


def test_one_answer_serves_a_shared_device(app):
    [anna] = lobby(app, "speculant", 1)
    ok(anna.ui("add-player", name="Boris"))
    ok(anna.ui("lesson/begin"))
    ok(anna.ui("lesson/answer", step=0, moves=["turn"]))
    assert step_of(anna) == 1


def test_who_is_new_is_remembered_for_each_game_and_person(app):
    def newcomers():
        return anna.room["teaching"]["newcomers"]

    anna, _ = lobby(app, people=2, bots=["casual"])
    ok(anna.ui("keep", name="Club"))
    ok(anna.ui("lesson/begin"))
    ok(anna.ui("lesson/skip"))
    ok(anna.ui("lesson/end"))
    assert newcomers() == 2
    ok(anna.ui("lesson/begin"))
    for step in range(5):
        ok(anna.ui("lesson/next", step=step))
    app.wait(1)
    late = anna.invite("Late").connect()
    ok(anna.ui("lesson/next", step=5))
    app.wait(7 * 86_400)
    assert late.connect().room["teaching"] == {"lesson": None, "is_new": True, "newcomers": 1}
    ok(late.ui("lesson/taken"))
    assert newcomers() == 0
    ok(anna.ui("rules", game="comet"))
    assert newcomers() == 3


def test_a_practice_deal_has_hints_and_no_countdown_and_counts_for_nothing(app, monkeypatch):
    monkeypatch.setattr(practice, "secrets", SimpleNamespace(randbits=Random(1).getrandbits))
    people = anna, *_ = lobby(app, "speculant", 10)
    ok(anna.ui("lesson/begin"))
    for _ in "double", "tap":
        ok(anna.ui("practice", match=1))
    assert lesson_of(anna) is None
    assert all(each.room["may_hint"] for each in people)
    [seller] = anna.state()["to_act"]
    ok(people[seller].move("turn"))
    bidders = ok(people[seller].move("offer"))["to_act"]
    app.wait(60)
    assert (anna.room["clock"], anna.state()["to_act"]) == (None, bidders)
    assert not any(seat["cover_ms"] for seat in anna.room["seats"])
    while (state := anna.state())["status"] != "over":
        if not state["to_act"]:
            for each in people:
                ok(each.ui("ready", match=1, deal=1))
            app.wait()
            continue
        person = people[state["to_act"][0]]
        legal = person.state()["legal"]
        ok(person.move("pass" if "pass" in legal else legal[0]))
    assert state["view"]["deal_number"] == 2  # the Speculator came once
    ok(anna.post("next", match=1))
    room = anna.connect().room
    assert (room["evening"], room["teaching"]["newcomers"]) == ([], 0)
    ok(anna.post("start"))
    assert not anna.room["may_hint"]
    assert anna.state()["options"]["deals"] > 1
