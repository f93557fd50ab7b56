"""The study's question about the dealer at Bone Ace."""

from collections.abc import Sequence

from gamester.analysis.study.answer import (
    Answer,
    Chart,
    FamilyStudy,
    Question,
    StudyPlan,
    gain_bar,
    sampled_note,
)
from gamester.analysis.study.sample import Played, Sample
from gamester.core.errors import Phrase
from gamester.core.setup import make_setup
from gamester.games.bone_ace import BoneAce
from gamester.words import Words

# By the ace's value: `showdown.best_play` for these tables, which is slow. A test holds them equal.
_BEST_TOTALS = {1: (30, 29, 30, 29, 29, 30, 29, 30), 11: (29, 29, 29, 29, 29, 30, 29, 30)}


def _cottons_dealer() -> StudyPlan:
    aces, thresholds = tuple(_BEST_TOTALS), (26, 28, 30, 31)
    setups = [make_setup(BoneAce, 8, "cotton", {"ace": ace}) for ace in aces]
    samples = [
        Sample(setup, tuple(f"stick-at-{total}" for total in totals), 10_000)
        for threshold in (None, *thresholds)
        for setup in setups
        for totals in [[threshold] if threshold else _BEST_TOTALS[setup.options["ace"]]]
    ]

    def answer(played: Sequence[Played], words: Words) -> Answer:
        bars = [gain_bar(each.gain(-1), words) for each in played]
        pairs = [bars[start : start + len(aces)] for start in range(0, len(bars), len(aces))]
        labels = [
            words.say("All play well"),
            *(words.say("All draw to {total}", total=total) for total in thresholds),
        ]
        if all(bar.value < -bar.ci95 for bar in bars):
            verdict = words.say("Yes, however people play.")
        elif any(bar.value < -bar.ci95 for bar in bars):
            verdict = words.say("It depends on how people play, and a little on the ace.")
        else:
            verdict = words.say("No: the dealer is not behind.")
        sentence = words.say(
            "The dealer loses every tie, but takes the pot if all go over. With eight players and"
            " the ace as 1, that comes to {well} chips a deal when all play well, and {rashly}"
            " when all draw to 31. With the ace as 11 it is {well_11} and {rashly_11}.",
            well=words.decimal(pairs[0][0].value, 2, signed=True),
            rashly=words.decimal(pairs[-1][0].value, 2, signed=True),
            well_11=words.decimal(pairs[0][1].value, 2, signed=True),
            rashly_11=words.decimal(pairs[-1][1].value, 2, signed=True),
        )
        method = words.say(
            "The stake is {stake}. To play well is to stick at the total that suits one's seat"
            " among good players.",
            stake=words.chips(setups[0].options["stake"]),
        )
        chart = Chart(
            words.say("What the dealer gains, in chips a deal"),
            [words.say("The ace counts {ace}", ace=ace) for ace in aces],
            [*zip(labels, pairs, strict=True)],
            f"{method} {sampled_note(samples[0], words)}",
        )
        return Answer(verdict, sentence, [chart], samples)

    return StudyPlan(samples, answer)


class CountingStudy(FamilyStudy):
    questions = (
        Question(
            "dealer",
            BoneAce.name,
            Phrase("Was Cotton right that the dealer at Bone Ace is at a great disadvantage?"),
            _cottons_dealer,
            order=1,
        ),
    )
