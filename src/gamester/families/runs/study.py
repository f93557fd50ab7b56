"""The study's question about the lead at Manille."""

from collections.abc import Sequence

from gamester.analysis.odds import Sampling
from gamester.analysis.odds.table import percent
from gamester.analysis.study.answer import (
    Answer,
    Chart,
    FamilyStudy,
    Question,
    StudyPlan,
    exact,
    gain_bar,
    players_label,
    sampled_note,
    share_bar,
)
from gamester.analysis.study.sample import Played, Sample
from gamester.core.errors import Phrase
from gamester.core.setup import make_setup
from gamester.games.manille import Manille
from gamester.words import Words


def _worth_of_the_lead() -> StudyPlan:
    usual = Sampling()  # so that the rule page shows the same figures
    setups = [make_setup(Manille, players) for players in Manille.players]
    samples = [Sample(setup, (usual.bot,), usual.deals, usual.seed) for setup in setups]

    def answer(played: Sequence[Played], words: Words) -> Answer:
        labels = [players_label(players, words) for players in Manille.players]
        gains = [gain_bar(each.gain(0), words) for each in played]
        shares = [
            [share_bar(each.eldest_share(), words), share_bar(exact(1 / players), words)]
            for players, each in zip(Manille.players, played, strict=True)
        ]
        if all(bar.value > bar.ci95 for bar in gains):
            verdict = words.say("The lead pays, at a table of any size.")
        else:
            verdict = words.say("The lead does not clearly pay at every table.")
        sentence = words.say(
            "Among casual players, whoever leads first makes {two} chips a deal at a table of two,"
            " and {five} at a table of five. There they go out first in {wins} of the deals,"
            " against an equal share of {equal}.",
            two=words.decimal(gains[0].value, 2, signed=True),
            five=words.decimal(gains[-1].value, 2, signed=True),
            wins=percent(words, shares[-1][0].value),
            equal=shares[-1][1].text,
        )
        charts = [
            Chart(
                words.say("What the first lead gains, in chips a deal"),
                [""],
                [(label, [bar]) for label, bar in zip(labels, gains, strict=True)],
                sampled_note(samples[0], words),
            ),
            Chart(
                words.say("How often the first leader goes out first"),
                [words.say("With the first lead"), words.say("An equal share")],
                [*zip(labels, shares, strict=True)],
                "",
            ),
        ]
        return Answer(verdict, sentence, charts, [*samples, *setups])

    return StudyPlan(samples, answer)


class RunsStudy(FamilyStudy):
    questions = (
        Question(
            "lead",
            Manille.name,
            Phrase("How much is the lead worth at Manille?"),
            _worth_of_the_lead,
            order=4,
        ),
    )
