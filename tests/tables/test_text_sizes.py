"""People's text is measured before it is normalised, and loses its stacks of accents."""

import unicodedata

import pytest

import gamester
from gamester.catalogue import find_game
from gamester.tables.roster.plain_text import plain_line, plain_name
from gamester.terminal.screen import text
from gamester.web.query import options_from_query

HUGE = "a" + "\u0301\u0316" * 5000
STACKED = "Z" + "\u0308\u0301" * 11


@pytest.fixture
def normalised(monkeypatch):
    """The length of each text that is normalised, which takes quadratic time."""
    lengths, normalize = [0], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    return lengths


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: plain_name(HUGE), "at most 24 characters"),
        (lambda: plain_line(HUGE, 100), "at most 100 characters"),
        (lambda: gamester.new_match("comet", players=[HUGE, "B"]), "longer than 100"),
        (lambda: gamester.new_match("comet", players=2, dealer=HUGE), "Nobody here"),
        (lambda: gamester.new_match(HUGE, players=2), "no game"),
        (lambda: gamester.bot(HUGE), "no bot"),
    ],
)
def test_a_huge_text_is_refused_before_it_is_normalised(normalised, call, cause):
    with pytest.raises(gamester.GamesterError, match=cause):
        call()
    assert max(normalised) <= 400


@pytest.mark.parametrize(
    "name",
    [
        *["Nguyễn Thị Hường", "श्रीमती कृष्णा", "น้ำผึ้ง กิ๊ฟท์", "ကျော့်", "လျှို့", "བསྒྲུབས", "김민준"],
        *["Ọlọ́run", "שָּׁלוֹם", "مُحَمَّد", "علی\u200cرضا", "Ἡρῴδης", "👩\u200d👧 1️⃣", "ệ" * 24],
    ],
    ids=ascii,
)
def test_a_real_name_is_kept_whole_however_it_was_typed(name):
    name = unicodedata.normalize("NFC", name)
    assert plain_name(unicodedata.normalize("NFD", name)) == name
    assert plain_line(name, 24) == text(name).plain == name


@pytest.mark.parametrize("between", ["", "\u200b", "\u200d", "\u202e"], ids=ascii)
def test_a_stack_of_accents_is_dropped_from_a_name(between):
    assert plain_name("Zoe" + f"\u0308{between}" * 20) == "Zoë"


def test_a_record_with_a_stack_opens_whole_and_is_printed_without_it():
    record = gamester.new_match("comet", players=[STACKED, STACKED + "\u0301"]).record()
    assert gamester.replay(record).players == [STACKED, STACKED + "\u0301"]
    assert text(f"{STACKED} deals").plain == "Z\u0308 deals"


def test_an_address_with_too_many_parameters_is_refused():
    game = find_game("speculant")
    assert options_from_query(game, {HUGE: "1", "ante": "3"}) == {"ante": 3}
    with pytest.raises(gamester.BadOption, match="at most 100 parameters"):
        options_from_query(game, {f"utm{number}": "1" for number in range(101)})


def test_every_way_to_give_a_name_checks_its_size_first(app, normalised):
    [host] = app.table("comet", 1, start=False)
    pad = {"game": "comet", "reading": "english", "options": {}, "dealer": 0}
    for answer in (
        app.http.post("/api/tables", json={"game": "comet", "name": HUGE}),
        app.http.post("/ui/pads", json=pad | {"players": [HUGE, "Boris"]}),
        host.post("join", name=HUGE),
        host.ui("rename", member=0, name=HUGE),
    ):
        assert "at most 24 characters" in answer.json()["error"]["message"]
    assert max(normalised) <= 400
