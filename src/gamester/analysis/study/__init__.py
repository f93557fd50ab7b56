"""Questions about the games, answered with a chart and a sentence, in steps of a second."""

import time
from typing import NamedTuple

from gamester.analysis.odds import Odds, Sampling, odds_of
from gamester.analysis.study.answer import Answer, StudyPlan
from gamester.analysis.study.sample import Played, Sample, play_more
from gamester.analysis.study.seats import by_seat
from gamester.analysis.study.stored import stored_results
from gamester.core.errors import BadOption, Phrase
from gamester.core.setup import Setup
from gamester.words import LANGUAGES, words_in

Study = str | Sample  # the name of one of `QUESTIONS`, or a custom simulation

MAX_SECONDS = 300  # of CPU, for games whose speed `sample.max_deals` cannot know
_STEP_SECONDS = 1.0
_ROUGH_DEALS = 400
_TURN_SECONDS = 0.05  # samples take turns, so that a chart fills in evenly


class Progress(NamedTuple):
    played: list[Played]  # of each sample
    planned: int  # deals in all
    seconds: float
    answers: dict[str, Answer]  # so far, by language

    @property
    def done(self) -> int:
        return sum(each.deals for each in self.played)

    @property
    def finished(self) -> bool:
        return self.done == self.planned


def advance(study: Study, so_far: Progress | None) -> Progress:
    """Do one more step. The final answer does not depend on where the steps end."""
    if so_far and so_far.seconds > MAX_SECONDS:
        problem = Phrase("This study takes too long for a page. Ask for fewer deals.")
        raise BadOption("bad_option", problem)
    began, until = time.process_time(), time.monotonic() + _STEP_SECONDS
    plan = _plan(study)
    samples = plan.samples
    stored = stored_results(study) if isinstance(study, str) else []
    played = [*so_far.played] if so_far else stored or [Played()] * len(samples)
    while unfinished := [n for n, each in enumerate(samples) if played[n].deals < each.deals]:
        behind = min(unfinished, key=lambda n: played[n].deals)
        played[behind] = play_more(samples[behind], played[behind], _TURN_SECONDS)
        if time.monotonic() > until:
            break
    return Progress(
        played,
        sum(sample.deals for sample in samples),
        (so_far.seconds if so_far else 0) + time.process_time() - began,
        {language: plan.answer(played, words_in(language)) for language in LANGUAGES},
    )


def _plan(study: Study) -> StudyPlan:
    # Imported late, because it loads the families' questions, which import this package.
    from gamester.analysis.study.questions import QUESTIONS

    return QUESTIONS[study].plan() if isinstance(study, str) else by_seat(study)


def odds_job(setup: Setup, rough: Odds | None) -> Odds:
    """A rule page's odds. Those that take seconds of play come first from a small sample."""
    return odds_of(setup, None if rough else Sampling(_ROUGH_DEALS))


def is_final(odds: Odds) -> bool:
    return odds.figures.get("deals") != _ROUGH_DEALS
