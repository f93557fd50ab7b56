"""What the page is told after each move."""

import random

import pytest

from gamester.core.errors import GamesterError
from gamester.puzzles import PLAYER, Attempt, all_puzzles
from gamester.web.puzzles.routes import puzzle_page, step_after
from gamester.words import words_in

EN = words_in("en")


def with_theme(theme):
    return next(puzzle for puzzle in all_puzzles() if theme in puzzle.themes)


def tried(puzzle, moves, move):
    attempt = Attempt(puzzle, moves, EN)
    attempt.play(move)
    return attempt


@pytest.mark.parametrize("theme", ["stop", "cut-in", "against-manille", "as-a-nine", "opera"])
def test_at_each_choice_a_move_is_either_refuted_or_goes_on_to_a_win(theme):
    puzzle, rng = with_theme(theme), random.Random(1)
    attempt = Attempt(puzzle, [], EN)
    while attempt.outcome == "playing":
        legal = attempt.match.legal_moves(PLAYER)
        assert len(legal) > 1
        results = {move: tried(puzzle, attempt.moves, move) for move in legal}
        good = [move for move in legal if results[move].outcome != "refuted"]
        assert attempt.moves or good == [puzzle.answer]
        for refuted in (results[move] for move in legal if move not in good):
            left = EN.cards(refuted.match.deal.hands[PLAYER])
            assert refuted.match.balances[PLAYER] < 0
            assert " loses.* " in refuted.note
            assert refuted.note.endswith(f"leaving you {left}.")
        attempt = results[rng.choice(good)]
    assert attempt.outcome == "solved"
    assert attempt.match.deal.hands[PLAYER] == []


def test_both_hands_are_shown_and_frames_tell_each_card_once():
    puzzle = with_theme("stop")
    reply = step_after(puzzle.id, [], EN, show_answer=True)
    hands = [[card["name"] for card in seat["cards"]] for seat in reply["before"]["scene"]["seats"]]
    assert hands == [list(map(str, hand)) for hand in puzzle.start(EN).deal.hands]
    lines = [line for frame in reply["frames"] for line in frame["lines"] if line["kind"] == "play"]
    told = [f"play {card['name']}" for line in lines for card in line["cards"]]
    assert told == [move for move in reply["moves"] if move != "pass"]
    assert (reply["outcome"], told[0]) == ("shown", puzzle.answer)


def test_moves_that_are_illegal_lost_or_cut_short_are_refused():
    puzzle = with_theme("give-lead")
    wrong = next(move for move in puzzle.start(EN).legal_moves(PLAYER) if move != puzzle.answer)
    won = step_after(puzzle.id, [], EN, show_answer=True)["moves"]
    lost = step_after(puzzle.id, [], EN, move=wrong)["moves"]
    for moves in ["pass"], ["nonsense"], [wrong], lost, [*won, "pass"]:
        with pytest.raises(GamesterError):
            step_after(puzzle.id, moves, EN)
    assert step_after(puzzle.id, won, EN)["outcome"] == "solved"


def test_an_unknown_puzzle_gives_the_list_and_the_reason():
    page = puzzle_page("zzz", words_in("ru"))
    assert (page.status, page.template) == (404, "puzzles/index.html")
    assert page.data["problem"].startswith("Задачи «zzz» нет.")
