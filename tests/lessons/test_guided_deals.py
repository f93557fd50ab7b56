"""Every guided deal plays to its end through the real rules, and says what is true of it."""

import re

import pytest
from lesson_helpers import each_step
from support import GAMES

import gamester
from gamester.lessons import WrongAnswer, lesson_for, taught_games
from gamester.lessons.lesson import LEARNER

BALANCES = {
    "minoru": [10, -7, -3],
    "speculant": [65, 0, -25, -40],
    "one-and-thirty": [12, -6, -6],
    "bone-ace": [2, 2, -4],
    "hannikin": [6, -6, 0],
    "manille": [100, -32, -36, -32],
    "comet": [22, -9, -4, -9],
}
LONGEST_NOTE = 225  # what fits above the board on the smallest phone


def texts(lesson):
    notes = [[step.say, *(said for _, said in step.instead)] for step in lesson.steps]
    return [*(text for each in notes for text in each), *lesson.recap]


def test_every_game_is_taught():
    assert taught_games() == list(GAMES)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", GAMES)
def test_it_plays_to_a_finished_match_that_replays(game, language):
    *_, progress = each_step(game, language)
    replayed = gamester.replay(progress.match.record())
    assert replayed.over
    assert replayed.balances == BALANCES[game]
    assert LEARNER in replayed.winners


@pytest.mark.parametrize("game", GAMES)
def test_every_other_move_has_its_own_word_and_changes_nothing(game):
    corrected = 0
    for progress in each_step(game):
        if not (progress.step and progress.step.answer):
            continue
        before = progress.place, progress.match.record()
        for move in progress.match.legal_moves(LEARNER):
            moves = [move, "done"] if move.verb == "bet" else [move]
            if progress.step.accepts(", ".join(moves)):
                continue
            with pytest.raises(WrongAnswer) as wrong:
                progress.answer(moves)
            assert wrong.value.advice, (progress.place, move)
            assert (progress.place, progress.match.record()) == before
            corrected += 1
    assert corrected


@pytest.mark.parametrize("game", GAMES)
def test_the_languages_name_the_same_cards_and_fit_a_phone(game):
    latin = str.maketrans("ТКДВ", "AKQJ")
    for english, russian in zip(
        *(texts(lesson_for(game, each)) for each in ("en", "ru")), strict=True
    ):
        cards = [
            set(re.findall(r"\w+[♣♦♥♠]", text)) for text in (english, russian.translate(latin))
        ]
        assert cards[0] == cards[1], english
        assert not re.search("[A-Za-z]", russian)
        for text in english, russian:
            assert text.count("*") % 2 == 0, text
            assert len(text) <= LONGEST_NOTE, text
