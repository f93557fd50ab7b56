import json
import random

import pytest
from support import READINGS, random_match, run_gamester

import gamester
from gamester.analysis.odds import Sampling, odds_of
from gamester.analysis.simulation import simulate
from gamester.words import words_in


def odds_json(*arguments):
    return json.loads(run_gamester("odds", *arguments, "--json").stdout)


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_any_rules_give_whole_tables_in_both_languages(game, reading):
    rng = random.Random(reading)
    for players in gamester.new_match(game, players=2).setup.game.players[-1], 2:
        setup = random_match(game, reading, rng, players=players).setup
        odds = odds_of(setup, Sampling(deals=30))
        json.dumps(odds.figures, allow_nan=False)
        english, russian = (odds.tables(words_in(language)) for language in ("en", "ru"))
        for table, translated in zip(english, russian, strict=True):
            assert {len(row) for row in table.rows + translated.rows} == {len(table.columns)}
            assert table.title != translated.title
            assert {*table.notes}.isdisjoint(translated.notes)
            has_intervals = any("±" in cell for row in table.rows for cell in row)
            says_so = any(note.startswith("Sampled") for note in table.notes)
            assert has_intervals == says_so == odds.figures["sampled"]


def test_minoru_json():
    found = odds_json("minoru")
    assert found["bets"]["black-2"] == pytest.approx({"win": 0.3969, "gain": 0.1907}, abs=1e-4)
    assert found["banker"]["best_bets"] == {
        "on": ["black-2", "black"],
        "gain": pytest.approx(-5 * 10 * (0.1907 + 0.0878), abs=0.01),
    }


def test_the_bankers_side_agrees_with_play():
    setup = gamester.new_match("minoru", players=3, steps=[3, 2, 2, 2, 1]).setup
    banker = simulate(setup, ["expert"], deals=500, seed=1).seats[-1]
    expected = odds_of(setup).figures["banker"]["best_bets"]["gain"]
    assert banker.mean == pytest.approx(expected, abs=1.7 * banker.ci95)


def test_bone_ace_json():
    # Of 52 × 51 pairs, 12 × 12 + 6 are of equal rank, and eldest wins those.
    eldest = 0.5 + 150 / (52 * 51) / 2
    assert odds_json("Bone Ace", "--players", 2)["bone"] == pytest.approx([eldest, 1 - eldest])


def test_the_turned_card_changes_the_worth():
    arguments = "speculant", "--reading", "turned-trump", "--players", 2
    found = odds_json(*arguments, "--turned", "т♥")
    assert (found["trumps"], found["cards"]["AH"]) == ("H", [])
    assert found["cards"]["KH"][-1] == pytest.approx(
        {"to_come": 5, "win": 29 / 34, "worth": 20 * 29 / 34}
    )


def test_the_tables_are_printed():
    english = run_gamester("odds", "minoru", "--reading", "jaques", "-o", "max_stake=9").stdout
    assert english.startswith("Minoru for 6 players (jaques, max_stake=9)")
    russian = run_gamester("odds", "manille", "--deals", 41, "--lang", "ru").stdout
    assert "41 сдача, играют боты casual" in russian
    assert "Первая рука" in russian


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("bone-ace --players 9", "2 to 8 players"),
        ("speculant --turned 7H", "trump=turned"),
        ("speculant -o trump=turned --turned 2H", "not in this pack"),
        ("speculant -o trump=turned --turned joker", "is not a card"),
        ("comet --deals 0", "30 deals or more"),
        ("comet --bot stick-at-27", "plays only"),
    ],
)
def test_refusals(arguments, complaint):
    result = run_gamester("odds", *arguments.split())
    assert (result.returncode, result.stdout) == (1, "")
    assert complaint in result.stderr
