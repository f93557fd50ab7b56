"""A custom study: what each seat gains."""

from collections.abc import Sequence
from functools import partial

from gamester.analysis.family import family_simulation, fewest_deals
from gamester.analysis.odds.table import no_interval_note, seat_names
from gamester.analysis.study.answer import Answer, Chart, StudyPlan, gain_bar, sampled_note
from gamester.analysis.study.sample import Played, Sample
from gamester.bots.family import FamilyBots
from gamester.catalogue import all_family_parts
from gamester.words import Words


def by_seat(sample: Sample) -> StudyPlan:
    return StudyPlan([sample], partial(_answer, sample))


def _answer(sample: Sample, played: Sequence[Played], words: Words) -> Answer:
    names = _seat_labels(sample, words)
    fewest = fewest_deals(sample.setup)
    bars = [gain_bar(played[0].gain(seat, fewest), words) for seat in range(len(names))]
    best = max(range(len(names)), key=lambda seat: bars[seat].value)
    worst = min(range(len(names)), key=lambda seat: bars[seat].value)
    if not bars[best].ci95 or not bars[worst].ci95:
        verdict = words.say("These deals are not enough to tell the seats apart.")
    # The extremes of several estimates are biased, so their intervals must not overlap.
    elif bars[best].value - bars[best].ci95 > bars[worst].value + bars[worst].ci95:
        verdict = words.say("Not all seats fare alike.")
    else:
        verdict = words.say("No seat is clearly ahead: the differences may be luck.")
    sentence = words.say(
        "The best result is {high} chips a deal ({best}), and the worst is {low} ({worst}).",
        high=bars[best].text.replace(" ", "\u00a0"),
        best=names[best].lower(),
        low=bars[worst].text.replace(" ", "\u00a0"),
        worst=names[worst].lower(),
    )
    notes = [sampled_note(sample, words)]
    if not all(bar.ci95 for bar in bars):
        notes.append(no_interval_note(fewest, words))
    chart = Chart(
        words.say("What each seat gains, in chips a deal"),
        [""],
        [(name, [bar]) for name, bar in zip(names, bars, strict=True)],
        " ".join(notes),
    )
    return Answer(verdict, sentence, [chart], [sample])


def _seat_labels(sample: Sample, words: Words) -> list[str]:
    names = seat_names(words, len(sample.setup.players))
    names[-1] = family_simulation(sample.setup).dealer_label(words)
    if len(sample.bots) == 1:
        return names
    return [f"{n}, {bot_label(bot, words)}" for n, bot in zip(names, sample.bots, strict=True)]


def bot_label(name: str, words: Words) -> str:
    labels = {
        "casual": words.say("Casual"),
        "expert": words.say("Expert"),
        "random": words.say("Random"),
    }
    families = (each for each in all_family_parts("bots", FamilyBots) if each.named(name, 0))
    return labels.get(name) or next(families, FamilyBots).label(name, words)
