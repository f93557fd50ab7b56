"""The family's guided deals."""

from lesson_helpers import each_step
from support import ROOT

import gamester
from gamester.lessons import lesson_for
from gamester.lessons.hints import best_move, hint_text
from gamester.lessons.lesson import LEARNER
from gamester.words import words_in


def test_speculant_opens_with_the_worked_game():
    worked = gamester.replay(ROOT / "examples" / "speculant.toml")
    void = next(progress.match for progress in each_step("speculant") if progress.match.deal.void)
    assert void.deal.log == worked.deal.log
    answers = {step.answer for step in lesson_for("speculant", "en").steps}
    assert {"offer", "accept", "bid 20"} <= answers


def test_the_worths_that_speculant_quotes_are_the_experts():
    reasons = {}
    for progress in each_step("speculant"):
        if progress.step and progress.step.answer in ("accept", "bid 20"):
            view = progress.match.view(LEARNER)
            hint = hint_text(best_move(view), view, words_in("en"))
            reasons[hint.move] = hint.label, hint.reason
    assert "worth about 10 chips" in reasons["accept"][1]
    assert "7 times in 10, so it is worth about 48 chips" in reasons["bid 20"][1]
    assert reasons["bid 20"][0] == "Bid: 20 chips"
