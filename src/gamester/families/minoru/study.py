"""The study's question about the banker at Minoru."""

from collections.abc import Sequence

from gamester.analysis.odds import odds_of
from gamester.analysis.odds.table import percent
from gamester.analysis.study.answer import (
    Answer,
    Chart,
    FamilyStudy,
    Question,
    StudyPlan,
    exact,
    gain_bar,
    share_bar,
)
from gamester.analysis.study.sample import Played
from gamester.core.errors import Phrase
from gamester.core.setup import make_setup
from gamester.games.minoru import Minoru
from gamester.words import Words, game_words


def _banker_or_bettors() -> StudyPlan:
    setups = [make_setup(Minoru, Minoru.usual_players, reading) for reading in Minoru.readings]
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

    return StudyPlan([], answer)


class MinoruStudy(FamilyStudy):
    questions = (
        Question(
            "banker",
            Minoru.name,
            Phrase("Who wins at Minoru, the banker or the bettors?"),
            _banker_or_bettors,
            order=2,
        ),
    )
