"""The study's work, its limits, and the findings that the manual reports."""

import math
from functools import cache

import pytest
from support import ROOT

from gamester import BadOption
from gamester.analysis import study
from gamester.analysis.simulation import simulate
from gamester.analysis.study import advance
from gamester.analysis.study.questions import QUESTIONS
from gamester.analysis.study.sample import Played, Sample, checked_sample, max_deals, play_more
from gamester.analysis.study.stored import stored_results
from gamester.catalogue import find_game
from gamester.core.setup import make_setup
from gamester.families.counting.showdown import DrawRules, best_play

FINDINGS = (ROOT / "docs" / "findings.md").read_text("utf-8")


def table(game, players, **options):
    return make_setup(find_game(game), players, None, options)


@cache
def finished(asked):
    progress = advance(asked, None)
    while not progress.finished:
        progress = advance(asked, progress)
    return progress


def test_a_study_in_pieces_is_the_simulation_with_the_same_seed(monkeypatch):
    monkeypatch.setattr(study, "_STEP_SECONDS", -1)
    monkeypatch.setattr(study, "_TURN_SECONDS", -1)
    sample = Sample(table("speculant", 3), ("casual", "random", "casual"), 40, seed=7)
    assert advance(sample, advance(sample, None)).done == 2
    [chart] = finished(sample).answers["en"].charts
    expected = simulate(sample.setup, sample.bots, deals=40, seed=7).seats
    assert [(bar.value, bar.ci95) for _, [bar] in chart.rows] == expected
    assert [label for label, _ in chart.rows][1] == "Seat 2, Random"


def test_the_sentence_does_not_take_luck_for_an_advantage():
    even = finished(Sample(table("hannikin", 2), ("stick-at-12",), 30)).answers
    uneven = finished(Sample(table("hannikin", 2), ("stick-at-15", "stick-at-12"), 300)).answers
    assert even["en"].verdict.startswith("No seat is clearly ahead")
    assert uneven["en"].verdict == "Not all seats fare alike."
    assert "a deal (dealer, sticks at 12)" in uneven["en"].sentence
    assert "(сдающий, добирает до 12), худший" in uneven["ru"].sentence


@pytest.mark.parametrize(
    ("game", "players", "bot", "most", "usual"),
    [
        ("bone-ace", 8, "casual", 25_000, 6000),
        ("bone-ace", 8, "expert", 5000, 1000),
        ("manille", 2, "casual", 50_000, 10_000),
        ("manille", 4, "expert", 50, 30),
        ("speculant", 10, "casual", 1667, 400),
    ],
)
def test_slower_tables_get_fewer_deals(game, players, bot, most, usual):
    setup = table(game, players)
    assert max_deals(setup, (bot,)) == most
    assert checked_sample(setup, [bot], None, 1).deals == usual
    assert checked_sample(setup, [bot], most, 1).deals == most
    with pytest.raises(BadOption, match=f"from 30 to {most}"):
        checked_sample(setup, [bot.upper()], most + 1, 1)


def test_a_study_that_has_had_its_time_is_stopped():
    sample = Sample(table("hannikin", 2), ("random",), 30)
    with pytest.raises(BadOption, match="too long"):
        advance(sample, finished(sample)._replace(seconds=study.MAX_SECONDS + 1))


def test_the_dealer_at_bone_ace_loses_among_good_players_and_wins_among_rash_ones():
    answer = finished("dealer").answers["en"]
    rows = dict(answer.charts[0].rows)
    (well, _), (rashly, rashly_11) = rows["All play well"], rows["All draw to 31"]
    assert well.value == pytest.approx(-0.4, abs=0.15)
    assert rashly.value == pytest.approx(1.4, abs=0.15)
    assert rashly_11.value - rashly_11.ci95 > rashly.value + rashly.ci95
    assert answer.verdict.startswith("It depends")
    for bots in {",".join(sample.bots) for sample in answer.sources[:2]}:
        assert f"--bots {bots} " in FINDINGS


def test_those_who_play_well_in_the_dealers_question_stick_where_the_odds_say():
    for sample in QUESTIONS["dealer"].plan().samples[:2]:
        totals = best_play(DrawRules.of(sample.setup))
        assert sample.bots == tuple(f"stick-at-{total}" for total in totals)


@pytest.mark.parametrize("question", ["dealer", "banker", "card"])
def test_the_manual_has_the_figures_that_the_study_finds(question):
    for chart in finished(question).answers["en"].charts:
        for label, bars in chart.rows:
            if label in FINDINGS:
                assert " | ".join([label, *(bar.text for bar in bars)]) in FINDINGS
    assert finished(question).answers["en"].charts[0].rows[0][0] in FINDINGS


def test_the_lead_at_manille_is_worth_what_the_manual_says():
    gains, wins = finished("lead").answers["en"].charts
    for players, (_, gain), (_, win) in zip(range(2, 6), gains.rows, wins.rows, strict=True):
        assert f"| {players} | {gain[0].text} | {win[0].text} |" in FINDINGS


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_set_question_is_answered_without_playing_a_deal(question, monkeypatch):
    monkeypatch.delattr(study, "play_more")
    assert advance(question, None).finished


@pytest.mark.parametrize(("question", "number"), [("dealer", 1), ("lead", 0)])
def test_the_stored_results_are_what_the_bots_play_today(question, number):
    played = play_more(QUESTIONS[question].plan().samples[number], Played(), math.inf)
    assert stored_results(question)[number] == played, "run scripts/update_study.py"
