"""The solver's answer in words."""

from itertools import groupby
from typing import NamedTuple

from gamester.bots.solver import Solution
from gamester.core.match import Match
from gamester.scene.second_person import You, nameless_seat, shown_names, words_to_you
from gamester.words import Words


class SolutionText(NamedTuple):
    verdict: str
    heading: str
    runs: list[str]


def tell_solution(match: Match, solution: Solution, words: Words) -> SolutionText:
    names, seat = shown_names(match.players, words), match.to_act[0]
    name = names[seat]
    if seat == nameless_seat(match.players):
        name, words = You.of(name, name), words_to_you(words, match.setup.game)
    if solution.value > 0:
        verdict = words.plural(
            "{name} is to move, and wins {n} chip.",
            "{name} is to move, and wins {n} chips.",
            solution.value,
            name=name,
        )
    else:
        verdict = words.plural(
            "{name} is to move, and loses {n} chip.",
            "{name} is to move, and loses {n} chips.",
            -solution.value,
            name=name,
        )
    runs = [
        "  ".join(
            f"{names[seat]}: {words.cards(card for _, card in cards)}"
            for seat, cards in groupby(run, key=lambda played: played[0])
        )
        for run in solution.runs
    ]
    return SolutionText(verdict, words.phrase(solution.heading), runs)
