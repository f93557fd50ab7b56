"""Records and cards as people type them, and what is said of those that are wrong."""

import datetime
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT

import gamester
from gamester.core.cards import PACK
from gamester.core.notation import read_pack
from gamester.words import words_in

HEAD = 'format = 1\ngame = "speculant"\nplayers = ["Anna", "Boris"]\n'
MINORU = HEAD.replace("speculant", "minoru") + "[options]\nsteps = [12, 12, 12, 12, 12]\n"


def deal(pack="AD ...", *moves, more=""):
    return f'[[deal]]\npack = "{pack}"\nmoves = {list(moves)}\n{more}'


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("10d td TD 10♦ ♦10 10♦️ ♦️10 10б 10Б T♦ 10♢", "10D"),
        ("as A♠ Т♠ т♠ Тп тП ♠Т", "AS"),
        ("Тт ac", "AC"),
        ("К♥ кч kh", "KH"),
        ("Д♣ Дт", "QC"),
        ("В♦ вб", "JD"),
    ],
)
def test_spellings_of_a_card(typed, meant):
    assert {str(read_pack(token, PACK)[0]) for token in typed.split()} == {meant}


@pytest.mark.parametrize("gap", ["...", "…", " ... ", ",…,"])
def test_the_gap_stands_for_the_unnamed_cards_in_order(gap):
    pack = list(map(str, read_pack(f"KS,\u00a02C\r\n\t3C{gap}AC, 5H", PACK)))
    assert (pack[:5], pack[-3:]) == (["KS", "2C", "3C", "4C", "5C"], ["QS", "AC", "5H"])


@pytest.mark.parametrize(
    ("record", "code", "place", "hint"),
    [
        ("", "bad_record", (None, None), "format = 1"),
        ("format = 2\nnew_key = 1", "newer_format", (None, None), "newer Gamester"),
        ("format = true", "bad_record", (None, None), "format = 1"),
        ("game = “minoru”", "bad_toml", (None, None), "line 1"),
        ("a = " + "[" * 5000, "bad_toml", (None, None), "not valid TOML"),
        ("a." * 50_000 + "b = 1", "bad_toml", (None, None), "at most 32 parts"),
        ("notes = {" + '"a" . ' * 50_000 + "b = 1}", "bad_toml", (None, None), "at most 32 parts"),
        (HEAD.replace("Anna", "A" + "\u0301\u0316" * 50_000), "bad_players", (None, None), "100"),
        (HEAD.encode("utf-16"), "bad_encoding", (None, None), "UTF-8"),
        (HEAD + "dealr = 'Anna'", "unknown_key", (None, None), "Did you mean “dealer”?"),
        (HEAD + "dealer = 'Ana'", "unknown_player", (None, None), "Did you mean “Anna”?"),
        (HEAD + "closed = 'yes'", "bad_record", (None, None), "true or false"),
        (HEAD + "[options]\nseed = 1", "unknown_option", (None, None), "no option “seed”"),
        (HEAD + "[deal]\npack = '...'", "bad_record", (None, None), "[[deal]]"),
        (HEAD + deal(more="closed = true"), "unknown_key", (1, None), "belongs at the top"),
        (HEAD + deal(more="reshuffles = []"), "unknown_key", (1, None), "“reshuffles”"),
        (HEAD + "[[deal]]", "bad_record", (1, None), "“pack” is missing"),
        (HEAD + deal("AD т♦"), "repeated_card", (1, None), "AD is in the pack twice"),
        (HEAD + deal("2C"), "foreign_card", (1, None), "2C"),
        (HEAD + deal("Kп"), "bad_card", (1, None), "“K” is Latin and “п” is Cyrillic"),
        (HEAD + deal("КS"), "bad_card", (1, None), "mixes two alphabets"),
        (HEAD + deal("10С"), "bad_card", (1, None), "In Cyrillic"),
        (HEAD + deal("... AD ..."), "bad_pack", (1, None), "only one"),
        (HEAD + deal() + deal(), "deal_unfinished", (2, None), "Legal now: Anna: turn"),
        (HEAD + deal("AD", "Anna turn"), "unreadable_move", (1, 1), "name: move"),
        (HEAD + deal("AD", 5), "unreadable_move", (1, 1), "name: move"),
        (HEAD + deal("AD", "Anna: trun"), "unreadable_move", (1, 1), "Did you mean “turn”?"),
        (HEAD + deal("AD", "Boris: turn"), "illegal_move", (1, 1), "Legal now: Anna: turn"),
        (HEAD + deal("KS", "Anna: turn", "Boris: turn"), "illegal_move", (1, 2), "has ended"),
        (
            HEAD + deal("AD", "Anna: turn", "Anna: offer", "Boris: bid 21"),
            "illegal_move",
            (1, 3),
            "Deal 1, move 3: Boris may not say “bid 21” now. Legal moves: bid 1–20, pass.",
        ),
        (MINORU + deal("...", "Anna: done"), "missing_reshuffle", (1, 1), "number 1"),
        (MINORU + deal(more="reshuffles = ['AD']"), "foreign_card", (1, None), "AD"),
        (
            HEAD.replace("speculant", "hannikin")
            + "[options]\ndeals = 1\n"
            + deal("...", "Anna: stick", "Boris: stick")
            + deal(),
            "match_over",
            (2, None),
            "over",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_bad_record_says_where_and_why(record, code, place, hint):
    with pytest.raises(gamester.BadRecord) as refusal:
        gamester.replay(record)
    error = refusal.value
    assert (error.code, (error.deal, error.move)) == (code, place)
    assert hint in error.message
    assert words_in("ru").phrase(error.phrase) != error.message


def test_a_record_past_the_limit_is_refused_before_it_is_read(tmp_path):
    path = tmp_path / "huge.toml"
    path.write_bytes(b"\xff" * 20_000_001)
    for source in path, "я" * 10_000_001:
        with pytest.raises(gamester.BadRecord) as refusal:
            gamester.replay(source)
        assert refusal.value.code == "too_large"


def test_a_record_from_a_windows_editor_reads_the_same():
    text = HEAD + deal("AD ...", "Anna: turn")
    windows = "\ufeff" + text.replace("\n", "\r\n")
    records = {gamester.replay(source).record() for source in (text, windows, windows.encode())}
    assert len(records) == 1


def test_remarks_and_unused_reshuffles_are_kept_and_every_option_is_written():
    head = MINORU.replace("[options]", 'date = 2026-01-09\nnotes = """a "b"\nc"""\n[options]')
    written = tomllib.loads(gamester.replay(head + deal(more="reshuffles = ['KS']")).record())
    assert (written["date"], written["notes"]) == (datetime.date(2026, 1, 9), 'a "b"\nc')
    assert written["deal"][0]["reshuffles"][0].startswith("KS 5C ")
    assert list(written["options"]) == [
        *("steps", "max_stake", "horse_cards", "ties", "bank_term", "deals")
    ]


@given(
    st.text(st.characters(exclude_categories=("Cc", "Cs")), min_size=1, max_size=90).filter(
        str.split
    )
)
def test_any_name_survives_a_record(name):
    match = gamester.new_match("hannikin", players=[name, f"{name}: 2"])
    match.next_deal()
    match.play(0, "stick")
    match.play(1, "stick")
    assert gamester.replay(match.record()).view(0) == match.view(0)


@given(st.data())
def test_a_damaged_record_is_played_or_refused_and_never_crashes(data):
    text = data.draw(st.sampled_from(sorted((ROOT / "examples").glob("*.toml")))).read_text("utf-8")
    start = data.draw(st.integers(0, len(text)))
    damage = data.draw(st.text(max_size=4) | st.sampled_from(["[]", "{}", "0", "\n[[deal]]\n"]))
    try:
        match = gamester.replay(
            text[:start] + damage + text[start + data.draw(st.integers(0, 9)) :]
        )
    except gamester.BadRecord as error:
        words_in("ru").phrase(error.phrase)
    else:
        assert sum(match.balances) + match.pot == 0


def test_there_is_an_example_of_every_game():
    matches = {path.stem: gamester.replay(path) for path in (ROOT / "examples").glob("*.toml")}
    assert {name: match.game for name, match in matches.items()} == {
        name: name for name in gamester.game_names()
    }
    assert (matches["speculant"].balances, matches["speculant"].pot) == ([15, -20, -25, -40], 70)
