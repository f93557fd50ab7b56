"""A race as it is told, and its pace at a table."""

import pytest
from in_process import Person, app_in, ok, refusal
from support import played
from table_fixtures import app, stack_the_pack

from gamester.games.minoru import Minoru
from gamester.scene import scene, story_lines
from gamester.tables.timing.paces import PACES
from gamester.words import words_in
from gamester.words.move_names import english_move

__all__ = ["app", "stack_the_pack"]

PACE = PACES["relaxed"]
START = "2C 3C 4C 5C 6C  2H 3H 4H AH 5H  AS 2D 3D 4D 5D"  # Ruby steps, and then Minoru
MINORU_WINS = START + " AD 2S 3S 4S 5S ..."
SHADOW_STEPS = START + " 2S AD 3S 4S 5S ..."
LEFT_ALONE = PACE.row * (3 * 2 + 5 * 0.3 + 1) + PACE.bill


def run(pack):
    return played("minoru", pack, "Anna: bet red-7 3", "Anna: done", "Boris: done").view(None)


def test_the_story_names_the_horses_and_never_declines_them():
    def told(language):
        lines = story_lines(run(MINORU_WINS), words_in(language), 0)
        return [line.text.rpartition(": ")[2] for line in lines if line.kind in ("bet", "stepped")]

    assert told("en")[1:] == [
        "Ruby moves up, with 3 steps to go.",
        "Minoru needs just one more step.",
        "Minoru is home!",
    ]
    assert told("ru")[0] == "3 фишки на лошадь «Рубин»."


def test_a_row_goes_card_by_card_whether_or_not_it_ends_the_race():
    for pack in MINORU_WINS, SHADOW_STEPS:
        view = run(pack)
        rows = [place for place, event in enumerate(view.events) if event.kind == "row"]
        assert scene(view, words_in("en")).particulars["card_by_card"] == rows[2:]


@pytest.mark.parametrize("typed", ["ставка рубин 3", "Рубин 3", "Красная 7, выплата 7 к 1 3"])
def test_a_russian_move_names_a_horse_in_either_way(typed):
    assert english_move(Minoru, typed) == "bet red-7 3"


@pytest.fixture
def race(app, stack_the_pack):
    """The banker, a bettor, and each row's place in the log."""
    stack_the_pack(MINORU_WINS)
    *bettors, banker = app.table("minoru", 3, pace="relaxed", pages=True)
    app.wait(PACE.cut + PACE.dealing)
    for bettor in bettors:
        ok(bettor.move("done"))
    events = banker.state()["view"]["events"]
    return banker, bettors[0], [n for n, event in enumerate(events) if event["kind"] == "row"]


def turn(person, event, deal=1):
    return person.ui("turn-row", match=1, deal=deal, event=event)


def seconds_left(person):
    return pytest.approx(person.room["clock"]["ms"] / 1000, abs=0.01)


def test_the_bankers_tap_is_shown_to_all_and_is_no_move(app, race, tmp_path):
    banker, bettor, rows = race
    before = bettor.state()
    assert seconds_left(bettor) == LEFT_ALONE
    app.wait(0.5)
    for event in rows[0], rows[0], 0, 999:
        ok(turn(banker, event))
    ok(turn(banker, rows[1], deal=2))
    assert bettor.room["race"]["turned"] == {"event": rows[0], "ms": pytest.approx(500, abs=1)}
    assert seconds_left(bettor) == LEFT_ALONE - 2 * PACE.row
    assert bettor.state() == before
    with app_in(tmp_path) as restarted:
        assert Person(restarted, banker.code).connect().room["race"] == bettor.room["race"]


def test_a_late_tap_cannot_hold_the_table_up(app, race):
    banker, bettor, rows = race
    app.wait(LEFT_ALONE - 1)
    ok(turn(banker, rows[0]))
    app.wait(1.01)
    assert (bettor.state()["view"]["deal_number"], bettor.room["race"]["turned"]) == (2, None)


def test_only_the_banker_turns_and_not_in_a_pause(race):
    banker, host, rows = race
    assert refusal(turn(host, rows[0])) == (422, "bad_request")
    ok(host.ui("settings", paused=True))
    assert refusal(turn(banker, rows[0]))[1] == "paused"
