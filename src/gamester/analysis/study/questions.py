"""Four questions that the sources raise."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from gamester.analysis.odds import Sampling, odds_of
from gamester.analysis.odds.table import number, percent
from gamester.analysis.study.answer import (
    Answer,
    Bar,
    Chart,
    Inquiry,
    exact,
    gain_bar,
    sampled_note,
    share_bar,
)
from gamester.analysis.study.sample import Played, Sample
from gamester.core.cards import card
from gamester.core.errors import Phrase
from gamester.core.setup import agree
from gamester.families.counting.showdown import Terms, best_play
from gamester.families.speculant.chances import void_chance
from gamester.games.bone_ace import BoneAce
from gamester.games.manille import Manille
from gamester.games.minoru import Minoru
from gamester.games.speculant import Speculant
from gamester.words import Words, game_words


class Question(NamedTuple):
    game: str
    title: Phrase
    inquiry: Callable[[], Inquiry]


@cache
def _cottons_dealer() -> Inquiry:
    aces, habits = (1, 11), (26, 28, 30, 31)
    setups = [agree(BoneAce, 8, "cotton", {"ace": ace}) for ace in aces]
    samples = [
        Sample(setup, tuple(f"stick-at-{total}" for total in totals), 10_000)
        for habit in (None, *habits)
        for setup in setups
        for totals in [[habit] if habit else best_play(Terms.of(setup))]
    ]

    def answer(played: Sequence[Played], words: Words) -> Answer:
        bars = [gain_bar(each.gain(-1), words) for each in played]
        pairs = [bars[start : start + len(aces)] for start in range(0, len(bars), len(aces))]
        labels = [
            words.say("All play well"),
            *(words.say("All draw to {total}", total=total) for total in habits),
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

    return Inquiry(samples, answer)


def _banker_or_bettors() -> Inquiry:
    setups = [agree(Minoru, Minoru.usual_players, reading) for reading in Minoru.readings]
    tracks = [odds_of(setup).figures for setup in setups]

    def answer(_: Sequence[Played], words: Words) -> Answer:
        written = game_words(Minoru, words.language)
        series = [written["readings"][setup.reading]["title"] for setup in setups]
        ways = {
            "best_bets": words.say("All make the best bets"),
            "any_colour": words.say("All back a colour at random"),
            "any_horse": words.say("All back a horse at random"),
            "worst_horse": words.say("All back the worst horse"),
        }
        banker = {
            way: [gain_bar(exact(track["banker"][way]["gain"]), words, 1) for track in tracks]
            for way in ways
        }
        bets = {
            label: [share_bar(exact(t["bets"][on]["gain"]), words, signed=True) for t in tracks]
            for on, label in written["bets"].items()
        }
        if banker["best_bets"][0].value < 0:
            verdict = words.say("The bettors, if they know the odds.")
        else:
            verdict = words.say("The banker: no bet gains.")
        gains = [bars[0].value for bars in bets.values()]
        sentence = words.say(
            "On the chalk track the best bet returns {best} of its stake, and the worst {worst}."
            " So the banker's result is {wise} chips a race against five who bet well, and"
            " {blind} against five who pick a horse at random.",
            best=percent(words, max(gains), signed=True),
            worst=percent(words, min(gains), signed=True),
            wise=banker["best_bets"][0].text,
            blind=banker["any_horse"][0].text,
        )
        is_exact = words.say("These figures are exact.")
        charts = [
            Chart(
                words.say("What the banker gains, in chips a race"),
                series,
                [(label, banker[way]) for way, label in ways.items()],
                words.say("Five bettors stake the most that the rules allow.") + f" {is_exact}",
            ),
            Chart(
                words.say("What each bet gains, as a share of its stake"),
                series,
                [*bets.items()],
                is_exact,
            ),
        ]
        return Answer(verdict, sentence, charts, setups)

    return Inquiry([], answer)


def _worth_of_a_card() -> Inquiry:
    tables = {players: agree(Speculant, players) for players in Speculant.players}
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
                    (_players(players, words), [share_bar(exact(void_chance(table)), words)])
                    for players, table in tables.items()
                ],
                words.say("These figures are exact."),
            ),
        ]
        return Answer(verdict, sentence, charts, [setup])

    return Inquiry([], answer)


def _worth_of_the_lead() -> Inquiry:
    usual = Sampling()  # so that the rule page shows the same figures
    setups = [agree(Manille, players) for players in Manille.players]
    samples = [Sample(setup, (usual.bot,), usual.deals, usual.seed) for setup in setups]

    def answer(played: Sequence[Played], words: Words) -> Answer:
        labels = [_players(players, words) for players in Manille.players]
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

    return Inquiry(samples, answer)


def _players(count: int, words: Words) -> str:
    return words.plural("{n} player", "{n} players", count)


QUESTIONS = {
    "dealer": Question(
        "bone-ace",
        Phrase("Was Cotton right that the dealer at Bone Ace is at a great disadvantage?"),
        _cottons_dealer,
    ),
    "banker": Question(
        "minoru", Phrase("Who wins at Minoru, the banker or the bettors?"), _banker_or_bettors
    ),
    "card": Question(
        "speculant",
        Phrase("What is a card worth at Speculant, and how often is the deal spoiled?"),
        _worth_of_a_card,
    ),
    "lead": Question(
        "manille", Phrase("How much is the lead worth at Manille?"), _worth_of_the_lead
    ),
}
