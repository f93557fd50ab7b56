"""Names at a table must be told apart by eye. Elsewhere they need only differ."""

import pytest
from in_process import Person, ok, refusal

import gamester
from gamester.scene import scene, story
from gamester.tables.roster.lookalike_names import look_alike
from gamester.tables.tokens import hashed
from gamester.words import words_in

ENGLAND, SCOTLAND = (
    "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in f"{region}\x7f")
    for region in ("gbeng", "gbsct")
)


@pytest.mark.parametrize(
    ("seated", "typed"),
    [
        ("Nina", "Nina\u200b"),
        ("Nina", "Ni\u00adn\u2060a\ufe0f"),
        ("Nina", "Nina\u3164"),
        ("Nina", "Ｎｉｎａ"),
        ("Nina", "\N{GREEK CAPITAL LETTER NU}ina"),
        ("Anna", "\N{CYRILLIC CAPITAL LETTER A}nna"),
        ("anna", "\N{CYRILLIC CAPITAL LETTER A}nna"),
        ("Вера", "Bepa"),
        ("Вера", "ВЕРА"),
        ("Zoë", "Zo\N{CYRILLIC SMALL LETTER IO}"),
        ("Ann Marie", "Ann\u2800Marie"),
        ("Ilya", "llya"),
        ("O'Neil", "O’Neil"),
    ],
)
def test_a_name_that_looks_like_another_is_refused(app, seated, typed):
    [host] = app.table("comet", 1, name=seated, start=False)
    answer = host.post("join", name=typed)
    assert refusal(answer) == (409, "name_taken")
    assert f"“{seated}”" in answer.json()["error"]["message"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *[("Anna", "Анна"), ("Nina", "Нина"), ("Ian", "Lan"), ("Rene", "René"), ("Ella", "Eila")],
        *[("Алёна", "Алена"), ("Таия", "Тайя"), ("Ann Marie", "Annmarie"), ("Al 1", "Al I")],
        *[("Marn", "Mam"), ("李", "季"), ("😀", "😃"), (ENGLAND, SCOTLAND), ("राम", "रमा")],
    ],
)
def test_honest_names_differ(one, other):
    assert not look_alike(one, other)


@pytest.mark.parametrize("typed", ["\u3164", "\uffa0 \u115f", "\u2800", "\u200b", "\ufe0f\u0301"])
def test_a_name_that_looks_empty_is_refused_by_every_route(app, typed):
    [screen] = app.table("comet", 1, name=None, start=False)
    opened = app.http.post("/api/tables", json={"game": "comet", "name": typed})
    for answer in opened, screen.post("join", name=typed), screen.ui("sit", name=typed):
        assert refusal(answer) == (422, "bad_request")


def test_a_bot_is_not_given_a_name_that_looks_like_a_persons(app):
    name = "B\N{CYRILLIC SMALL LETTER A}dger"
    [host] = app.table("comet", 1, name=name, bots=["casual"], start=False)
    ok(host.ui("bots"))
    assert "Badger" not in [player["name"] for player in host.state()["players"]]


def test_a_stored_table_with_such_names_plays_on_and_its_record_opens(app):
    [anna] = app.table("comet", 1, start=False)

    def as_released(draft):
        draft.add("joined", name="Anna\u200b", bot=None, token=hashed("twin"))

    app.http.portal.call(app.registry.tables[anna.code].change, as_released)
    twin = Person(app, anna.code, "twin")
    ok(twin.ui("sit"))
    ok(anna.post("start"))
    record = twin.request("GET", "record").text
    assert list(gamester.replay(record).players) == ["Anna", "Anna\u200b"]


def test_sentences_isolate_a_right_to_left_name_and_seats_keep_it_bare():
    match = gamester.new_match("hannikin", players=["דוד 2", "Anna"], seed=1)
    match.next_deal()
    view, words = match.view(None), words_in("en")
    assert [seat.name for seat in scene(view, words).seats] == ["דוד 2", "Anna"]
    told = " ".join([scene(view, words).status, *(line.text for line in story(view, words))])
    assert told.count("דוד") == told.count("\u2068דוד 2\u2069") > 0
    assert "\u2068Anna" not in told
