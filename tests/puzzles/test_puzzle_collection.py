"""The shipped puzzles, against a search of real matches that shares nothing with the solver."""

import hashlib
import random

import pytest

import gamester
from gamester.bots.solver import solve
from gamester.core.cards import card
from gamester.core.errors import BadOption
from gamester.families.runs.puzzles.line import play_line
from gamester.families.runs.puzzles.notation import position_id
from gamester.families.runs.puzzles.themes import themes_of
from gamester.puzzles import LEVELS, PLAYER, all_puzzles, all_themes, find_puzzle
from gamester.words import words_in

PUZZLES = all_puzzles()
SAMPLE = random.Random(1).sample(PUZZLES, 40)


def start(puzzle):
    return puzzle.start(words_in("en"))


def after(match, move):
    match = match.copy()
    match.play(match.to_act[0], move)
    return match


def player_wins(match, known):
    if not match.to_act:
        return match.balances[PLAYER] > 0
    [seat], run = match.to_act, match.deal.facts()
    key = *map(tuple, match.deal.hands), seat, run.needed, run.passes, run.last_player
    if key not in known:
        results = (player_wins(after(match, move), known) for move in match.legal_moves(seat))
        known[key] = any(results) if seat == PLAYER else all(results)
    return known[key]


def winning_leads(match):
    known = {}
    return [move for move in match.legal_moves(PLAYER) if player_wins(after(match, move), known)]


def test_there_are_a_thousand_different_ones_in_rising_difficulty():
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES) >= 1000
    difficulties = [puzzle.difficulty for puzzle in PUZZLES]
    assert difficulties == sorted(difficulties)
    assert {puzzle.level for puzzle in PUZZLES} == set(range(1, len(LEVELS) + 1))
    assert {theme for puzzle in PUZZLES for theme in puzzle.themes} == set(all_themes())


def test_ids_and_numbers_stay_as_browsers_and_links_have_them():
    ids = " ".join(puzzle.id for puzzle in PUZZLES)
    assert hashlib.sha256(ids.encode()).hexdigest()[:16] == "c0490509044e4347"
    assert [position_id(start(puzzle)) for puzzle in SAMPLE] == [puzzle.id for puzzle in SAMPLE]


def test_only_the_answer_wins():
    for puzzle in SAMPLE[:12]:
        match = gamester.replay(start(puzzle).record())
        assert len(match.legal_moves(PLAYER)) >= 4
        assert winning_leads(match) == [puzzle.answer], puzzle.id


def test_casual_misses_them_with_seeds_that_the_script_did_not_try():
    found = [
        gamester.bot("casual", seed=seed).choose(view) == puzzle.answer
        for puzzle in SAMPLE
        for view in [start(puzzle).view(PLAYER)]
        for seed in range(100, 105)
    ]
    assert sum(found) < len(found) / 20


def test_the_solvers_line_begins_with_the_answer_and_has_the_themes():
    for puzzle in SAMPLE:
        match = start(puzzle)
        line = solve(match).line
        assert line[0] == (PLAYER, puzzle.answer)
        assert themes_of(match, play_line(match, line)) == puzzle.themes


@pytest.mark.parametrize(
    ("theme", "factor"), [("opera", 2), ("as-a-nine", 4), ("manille-last", 2), ("caught", 2)]
)
def test_a_theme_of_the_bill_multiplies_the_winnings(theme, factor):
    match = start(next(puzzle for puzzle in PUZZLES if theme in puzzle.themes))
    value, line, *_ = solve(match)
    end = play_line(match, line).end
    assert value % (factor * len(end.deal.hands[1 - PLAYER])) == 0
    assert (end.deal.laid[-1] is card("9D")) == (theme in ("as-a-nine", "manille-last"))


def test_one_is_found_by_number_or_id():
    assert find_puzzle("7") is find_puzzle(PUZZLES[6].id.upper()) is PUZZLES[6]
    for key in "0", str(len(PUZZLES) + 1), "", "²":
        with pytest.raises(BadOption, match="numbered from 1 to"):
            find_puzzle(key)
