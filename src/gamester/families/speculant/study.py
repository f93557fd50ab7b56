"""The study's question about a card's worth at Speculant."""

from collections.abc import Sequence

from gamester.analysis.odds import odds_of
from gamester.analysis.odds.table import number, percent
from gamester.analysis.study.answer import (
    Answer,
    Bar,
    Chart,
    FamilyStudy,
    Question,
    StudyPlan,
    exact,
    players_label,
    share_bar,
)
from gamester.analysis.study.sample import Played
from gamester.core.cards import card
from gamester.core.errors import Phrase
from gamester.core.setup import make_setup
from gamester.families.speculant.chances import void_chance
from gamester.games.speculant import Speculant
from gamester.words import Words


def _worth_of_a_card() -> StudyPlan:
    tables = {players: make_setup(Speculant, players) for players in Speculant.players}
    setup, moments = tables[4], (8, 4)  # cards to come, after the first round and the second
    found = odds_of(setup).figures

    def answer(_: Sequence[Played], words: Words) -> Answer:
        def bars(name: str) -> list[Bar]:
            worths = {each["to_come"]: each["worth"] for each in found["cards"][name]}
            return [Bar(worths[n], 0, number(words, worths[n], places=1)) for n in moments]

        verdict = words.say(
            "With four players, the Speculator spoils {void} of the deals.",
            void=percent(words, found["void"]),
        )
        sentence = words.say(
            "So even {ace} is worth only {early} chips of a pot of {pot} after the first round, and"
            " {late} after the second. {ten} is worth {ten_early} and {ten_late}.",
            ace=card("AD"),
            ten=card("10D"),
            pot=found["pot"],
            early=bars("AD")[0].text,
            late=bars("AD")[1].text,
            ten_early=bars("10D")[0].text,
            ten_late=bars("10D")[1].text,
        )
        shown = "AD", "KD", "QD", "JD", "10D", "8D", "6D", "AH"
        charts = [
            Chart(
                words.say("What the best card is worth, in chips"),
                [words.say("After the first round"), words.say("After the second round")],
                [(words.card(card(name)), bars(name)) for name in shown],
                words.say(
                    "In chips, for a pot of {pot}: the pot times the exact chance that the card"
                    " takes it.",
                    pot=found["pot"],
                ),
            ),
            Chart(
                words.say("How often the Speculator voids the deal"),
                [""],
                [
                    (players_label(players, words), [share_bar(exact(void_chance(table)), words)])
                    for players, table in tables.items()
                ],
                words.say("These figures are exact."),
            ),
        ]
        return Answer(verdict, sentence, charts, [setup])

    return StudyPlan([], answer)


class SpeculantStudy(FamilyStudy):
    questions = (
        Question(
            "card",
            Speculant.name,
            Phrase("What is a card worth at Speculant, and how often is the deal spoiled?"),
            _worth_of_a_card,
            order=3,
        ),
    )
