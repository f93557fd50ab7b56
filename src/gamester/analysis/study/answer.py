"""A study's questions and answers. An answer is plain text in one language."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gamester.analysis.odds.table import number, percent
from gamester.analysis.study.sample import Played, Sample
from gamester.analysis.tally import Estimate
from gamester.core.errors import Phrase
from gamester.core.setup import Setup
from gamester.words import Words


class Bar(NamedTuple):
    value: float
    ci95: float  # 0 if the value is exact, or has no interval
    text: str


UNKNOWN = Bar(0, 0, "…")


class Chart(NamedTuple):
    title: str
    series: list[str]  # of each row's bars; one unnamed series is [""]
    rows: list[tuple[str, list[Bar]]]
    note: str


class Answer(NamedTuple):
    verdict: str
    sentence: str
    charts: list[Chart]
    sources: Sequence[Sample | Setup]  # what was simulated, and whose odds were worked out


class StudyPlan(NamedTuple):
    samples: Sequence[Sample]
    answer: Callable[[Sequence[Played], Words], Answer]


class Question(NamedTuple):
    name: str
    game: str
    title: Phrase
    plan: Callable[[], StudyPlan]
    order: int  # on the page


class FamilyStudy:
    """Subclassed in `families/<family>/study.py`. By default there are no set questions."""

    questions: Sequence[Question] = ()


def players_label(count: int, words: Words) -> str:
    return words.plural("{n} player", "{n} players", count)


def gain_bar(gain: Estimate | None, words: Words, places: int = 2) -> Bar:
    if not gain:
        return UNKNOWN
    text = number(words, *gain, places=places, signed=True)
    return Bar(gain.mean, gain.ci95 if gain.has_interval else 0, text)


def share_bar(share: Estimate | None, words: Words, *, signed: bool = False) -> Bar:
    return Bar(*share, percent(words, *share, signed=signed)) if share else UNKNOWN


def exact(value: float) -> Estimate:
    return Estimate(value, 0)


def sampled_note(sample: Sample, words: Words) -> str:
    deals = f"{sample.deals:,}".replace(",", "\u00a0" if words.language == "ru" else ",")
    return words.say(
        "Deals played for each figure: {deals}. The thin line and ± give the 95% interval.",
        deals=deals,
    )
