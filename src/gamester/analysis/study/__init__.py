"""Questions about the games, answered a second's work at a time with a chart and a sentence."""

import time
from typing import NamedTuple

from gamester.analysis.odds import Odds, odds_of
from gamester.analysis.study.answer import Answer, Inquiry
from gamester.analysis.study.sample import Played, Sample, play_on
from gamester.analysis.study.seats import by_seat
from gamester.core.errors import BadOption, Phrase
from gamester.core.setup import Setup
from gamester.words import LANGUAGES, words_in

Study = str | Sample  # the name of one of `QUESTIONS`, or a reader's own

MOST_SECONDS = 300  # of CPU, for games whose speed `sample.most_deals` cannot know
_PIECE_SECONDS = 1.0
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
    """One more piece of the work. The end is the same wherever the pieces were cut."""
    if so_far and so_far.seconds > MOST_SECONDS:
        problem = Phrase("This study takes too long for a page. Ask for fewer deals.")
        raise BadOption("bad_option", problem)
    began, until = time.process_time(), time.monotonic() + _PIECE_SECONDS
    inquiry = _inquiry(study)
    samples = inquiry.samples
    played = [*so_far.played] if so_far else [Played()] * len(samples)
    while unfinished := [n for n, each in enumerate(samples) if played[n].deals < each.deals]:
        behind = min(unfinished, key=lambda n: played[n].deals)
        played[behind] = play_on(samples[behind], played[behind], _TURN_SECONDS)
        if time.monotonic() > until:
            break
    return Progress(
        played,
        sum(sample.deals for sample in samples),
        (so_far.seconds if so_far else 0) + time.process_time() - began,
        {language: inquiry.answer(played, words_in(language)) for language in LANGUAGES},
    )


def _inquiry(study: Study) -> Inquiry:
    # Imported late, because it loads the families' questions, which import this package.
    from gamester.analysis.study.questions import QUESTIONS

    return QUESTIONS[study].inquiry() if isinstance(study, str) else by_seat(study)


def odds_in_one_piece(setup: Setup, _: Odds | None) -> Odds:
    """Shaped like `advance`, for a rule page. The slowest take a few seconds."""
    return odds_of(setup)
