"""Hosting is always with someone who is there."""

import pytest
from in_process import ok, refusal

from gamester.tables.timing.paces import PACES

WAIT = PACES["relaxed"].host


def test_a_shared_screen_gets_hosting_back_however_often_it_has_passed_on(app):
    screen, boris, clara = app.table("comet", 3, name=None, pace="relaxed", pages=True, start=False)
    screen.disconnect()
    app.wait(WAIT)
    assert boris.page["host"]
    ok(boris.ui("remove", member=1))
    assert clara.page["host"]
    assert screen.connect().page["host"]


def test_a_shared_screen_does_not_take_back_what_it_gave(app):
    screen, boris = app.table("comet", name=None, pace="relaxed", pages=True, start=False)
    ok(screen.ui("host", member=1))
    screen.disconnect()
    assert not screen.connect().page["host"]
    ok(boris.ui("remove", member=1))
    assert screen.page["host"]


def test_a_host_who_leaves_a_paused_table_hands_over_to_someone_who_is_here(app):
    anna, boris, clara = app.table("comet", 3, pace="relaxed", pages=True)
    ok(anna.ui("settings", paused=True))
    boris.disconnect()
    ok(anna.ui("remove", member=0))
    ok(clara.ui("settings", paused=False))


def test_with_nobody_here_the_first_to_come_back_is_host(app):
    anna, boris, clara = app.table("comet", 3, pace="relaxed", pages=True)
    boris.disconnect()
    clara.disconnect()
    app.wait(1)
    ok(anna.ui("remove", member=0))
    assert clara.connect().page["host"]


@pytest.mark.parametrize("pace", ["relaxed", "instant"])
def test_after_a_lone_host_has_left_the_first_newcomer_can_start(app, pace):
    [anna] = app.table("comet", 1, pace=pace, pages=True, start=False)
    ok(anna.ui("remove", member=0))
    boris = anna.invite("Boris")
    anna.invite("Clara")
    assert ok(boris.post("start"))["status"] == "playing"
    assert not anna.page["host"]


@pytest.mark.parametrize("start", [False, True])
def test_being_removed_is_told_apart_from_leaving(app, start):
    anna, boris, clara = app.table("comet", 3, pages=True, start=start)
    ok(anna.ui("remove", member=1))
    ok(clara.ui("remove", member=2))
    assert [each.room["gone"] for each in (anna, clara)] == [None, "left"]
    assert refusal(boris.ui("sit")) == (403, "not_member")
    ok(clara.ui("sit"))
    assert clara.room["gone"] is None


@pytest.mark.parametrize("kept", [False, True])
def test_a_program_hosts_only_an_empty_table_and_only_until_a_person_comes(app, kept):
    anna, program = app.table("comet", pace="relaxed", pages=True, start=False)
    ok(program.ui("sit", program=True))
    if kept:
        ok(anna.ui("keep", name="Club"))
    anna.disconnect()
    app.wait(2 * WAIT)
    assert not program.page["host"]
    ok(anna.connect().ui("remove", member=0))
    assert program.page["host"]
    clara = anna.invite("Clara").connect()
    app.wait(2 * WAIT)
    assert clara.page["host"]


def test_hosting_passes_over_a_program_to_a_person(app):
    anna, program, clara = app.table("comet", 3, pace="relaxed", pages=True)
    ok(program.ui("sit", program=True))
    anna.disconnect()
    app.wait(WAIT)
    assert clara.page["host"]
