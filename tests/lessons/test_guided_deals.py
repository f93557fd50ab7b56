"""Every guided deal plays to its end through the real rules, and says what is true of it."""

import re

import pytest
from support import GAMES, ROOT

import gamester
from gamester.lessons import LessonProgress, WrongAnswer, lesson_for, taught_games
from gamester.lessons.hints import best_move, worded
from gamester.lessons.lesson import LEARNER
from gamester.words import words_in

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


def moves_of(step):
    return step.answer.split(", ") if step.answer else []


def each_step(game, language="en"):
    """The progress at each of its steps, and then at its end."""
    progress = LessonProgress(lesson_for(game, language))
    while progress.step:
        yield progress
        progress.answer(moves_of(progress.step))
    yield progress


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


def test_speculant_opens_with_the_worked_game():
    worked = gamester.replay(ROOT / "examples" / "speculant.toml")
    void = next(progress.match for progress in each_step("speculant") if progress.match.deal.void)
    assert void.deal.log == worked.deal.log
    answers = {step.answer for step in lesson_for("speculant", "en").steps}
    assert {"offer", "accept", "bid 20"} <= answers


def test_manille_ends_in_the_learners_opera():
    *_, progress = each_step("manille")
    payments = [event for event in progress.match.deal.log if event.kind == "paid"]
    assert {(event.to, event.detail("factors")) for event in payments} == {
        (LEARNER, (("on_manille", 2), ("opera", 2)))
    }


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


def test_the_stakes_are_the_learners_own_but_within_the_rules():
    progress = next(progress for progress in each_step("minoru") if progress.step.answer)
    with pytest.raises(gamester.IllegalMove):
        progress.answer(["bet red-7 1", "bet red 11", "done"])
    progress.answer(["bet red-7 1", "bet red 10", "done"])
    assert progress.match.balances[LEARNER] == 9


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


def test_the_worths_that_speculant_quotes_are_the_experts():
    reasons = {}
    for progress in each_step("speculant"):
        if progress.step and progress.step.answer in ("accept", "bid 20"):
            view = progress.match.view(LEARNER)
            hint = worded(best_move(view), view, words_in("en"))
            reasons[hint.move] = hint.label, hint.reason
    assert "worth about 10 chips" in reasons["accept"][1]
    assert "7 times in 10, so it is worth about 48 chips" in reasons["bid 20"][1]
    assert reasons["bid 20"][0] == "Bid: 20 chips"
