"""One learner's progress through a guided deal."""

from collections.abc import Sequence

from gamester.bots.auto_moves import auto_moves_for
from gamester.catalogue import find_game
from gamester.core.errors import Phrase, WrongPhase
from gamester.core.match import Match
from gamester.core.setup import make_setup
from gamester.core.view import View
from gamester.lessons.lesson import LEARNER, Lesson, Step
from gamester.words import Words


class WrongAnswer(Exception):
    """An answer that the lesson rejects. `advice` is None if it has no correction for it."""

    def __init__(self, advice: str | None) -> None:
        super().__init__(advice)
        self.advice = advice

    def said_in(self, words: Words) -> str:
        return self.advice or words.say("Not just now. Have another look at the note.")


class LessonProgress:
    """`views` are what the learner has seen since their last answer, move by move."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        setup = make_setup(find_game(lesson.game), lesson.players, lesson.reading, lesson.options)
        self.match = Match(setup, lesson.dealer, seed=0)  # so a reshuffle is the same each time
        self.place = 0
        self.views: list[View] = []
        self._deal()

    @property
    def step(self) -> Step | None:
        """None once the lesson is finished."""
        return self.lesson.steps[self.place] if self.place < len(self.lesson.steps) else None

    def answer(self, moves: Sequence[str]) -> None:
        """Go on to the next step. An answer that is refused changes nothing."""
        step, answer = self.step, ", ".join(moves)
        if step is None:
            raise WrongPhase("match_over", Phrase("The match is over."))
        if not step.accepts(answer):
            raise WrongAnswer(step.correction(answer))
        match = self.match.copy()
        for move in moves:
            match.play(LEARNER, move)
        self.match, self.views = match, []
        if moves:
            self._add_view()
        for seat, move in step.then:
            match.play(seat, move)
            self._add_view()
        self.place += 1
        self._deal()

    def _deal(self) -> None:
        if self.step and self.step.pack:
            self.match.next_deal(self.step.pack)
            self._add_view()

    def _add_view(self) -> None:
        self._play_auto_moves()
        self.views.append(self.match.view(LEARNER))

    def _play_auto_moves(self) -> None:
        match, auto_moves = self.match, auto_moves_for(self.match.setup.game)
        while match.to_act and (move := auto_moves.in_lesson(match, match.to_act[0])):
            match.play(match.to_act[0], move)
