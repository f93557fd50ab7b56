"""A short line to the table."""

import pytest
from in_process import Person, ok, refusal

from gamester.tables.chat.commands import LONGEST_LINE, SECONDS_BETWEEN_LINES
from gamester.tables.chat.state import LINES_A_MINUTE
from gamester.tables.errors import Refusal
from gamester.tables.roster.plain_text import plain_line
from gamester.terminal.people_notices import chat_lines
from gamester.words import words_in

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def heard(person):
    return [(ln["name"], ln["text"]) for page in person.news() for ln in page["room"]["lines"]]


def test_everyone_hears_a_line_once_and_no_move_goes_stale(app):
    anna, boris = app.table("hannikin", pages=True)
    screen, before = anna.onlooker().connect(), anna.state()
    ok(anna.ui("say", text="<b>Well</b> played"))
    for each in anna, boris, screen:
        assert heard(each) == [("Anna", "<b>Well</b> played")]
    assert anna.state() == before
    assert Person(app, anna.code, boris.token).connect().heard[0]["room"]["lines"] == []
    ok((anna, boris)[before["to_act"][0]].move("stick", before["version"]))
    assert heard(screen) == []


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (" two\r\nlines\u2028here\t", "two lines here"),
        ("\x1b[2Jclear\x00\x9b", "[2Jclear"),
        ("\u202eevil\u2066 \u200f text\ud800", "evil text"),
        *(("x" + f"\u0336{between}" * 5, "x\u0336") for between in ["", "\u200b", "\u200d"]),
        *((same, same) for same in ["שלום", "Tiếng Việt", "हिन्दी", "👩\u200d👧", "1️⃣", SCOTLAND]),
        ("w" * LONGEST_LINE, "w" * LONGEST_LINE),
    ],
    ids=ascii,
)
def test_a_line_is_only_text(typed, shown):
    assert plain_line(typed, LONGEST_LINE) == shown


@pytest.mark.parametrize("typed", ["", " \u200d\u3164", "\u0301", "w" * (LONGEST_LINE + 1)])
def test_an_empty_or_long_line_is_refused(typed):
    with pytest.raises(Refusal):
        plain_line(typed, LONGEST_LINE)


def test_each_person_has_a_rate_of_their_own(app):
    anna, boris = app.table("hannikin")
    for _ in range(LINES_A_MINUTE):
        ok(anna.ui("say", text="again"))
        assert refusal(anna.ui("say", text="again")) == (429, "slow_down")
        app.wait(SECONDS_BETWEEN_LINES)
    assert refusal(anna.ui("say", text="again")) == (429, "slow_down")
    ok(boris.ui("say", text="hush"))
    app.wait(60 - LINES_A_MINUTE * SECONDS_BETWEEN_LINES)
    ok(anna.ui("say", text="again"))


def test_only_the_host_switches_lines_off_and_reactions_stay(app):
    anna, boris = app.table("hannikin", pages=True)
    assert refusal(boris.ui("settings", chat=False)) == (403, "not_host")
    ok(anna.ui("settings", chat=False))
    assert "switched" in boris.ui("say", text="hello").text
    assert (heard(anna), anna.room["chat"]) == ([], False)
    ok(boris.ui("react", reaction="clap"))
    ok(anna.ui("settings", chat=True))
    ok(boris.ui("say", text="hello"))


def test_a_device_speaks_only_for_its_own_people(app):
    anna, boris = app.table("hannikin", pages=True, start=False)
    ok(anna.ui("add-player", name="Clara"))
    ok(anna.ui("say", text="mine", member=2))
    assert refusal(anna.ui("say", text="not mine", member=1)) == (422, "bad_request")
    assert refusal(anna.ui("react", reaction="clap", member=1)) == (422, "bad_request")
    assert refusal(anna.onlooker().ui("say", text="psst")) == (401, "bad_token")
    assert heard(boris) == [("Clara", "mine")]


def test_a_terminal_keeps_right_to_left_text_in_its_place():
    room = {"lines": [{"name": "Anna", "text": "שלום 1"}]}
    assert list(chat_lines(room, words_in("en"))) == ["Anna says: “\u2068שלום 1\u2069”"]
