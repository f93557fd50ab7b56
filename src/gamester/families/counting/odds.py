"""Exact odds for counting games: busts and Hitters, when to stick, and the Bone."""

from collections import Counter
from math import perm

from gamester.analysis.odds import OddsCalculator
from gamester.analysis.odds.table import Figures, FigureTable, percent, seat_names
from gamester.core.setup import Setup
from gamester.families.counting.showdown import DrawRules, best_play, best_replies
from gamester.families.counting.totals import BUST, chances_by_total, paths, sticking_at
from gamester.families.counting.variants import is_modelled
from gamester.games.bone_ace import BoneAce, bone_rank
from gamester.words import Words

_THRESHOLDS_SHOWN = 7  # the highest totals, which are those that people stick at
_TOTALS_SHOWN = 14  # lower ones cannot bust, and differ little


class CountingOdds(OddsCalculator):
    applies_to = staticmethod(is_modelled)

    def figures(self) -> Figures:
        setup = self.setup
        rules = DrawRules.of(setup)
        hand = rules.target, rules.cards_each, rules.pack
        habits = []
        for threshold in rules.thresholds[-_THRESHOLDS_SHOWN:]:
            finish = sticking_at(paths(*hand), threshold)
            replies = best_replies(rules, threshold)
            habits.append(
                {
                    "stick_at": threshold,
                    "bust": finish[BUST],
                    "hitter": finish[-1],
                    "replies": replies,
                }
            )
        return {
            "sampled": False,
            **({"bone": bone_chances(setup)} if issubclass(setup.game, BoneAce) else {}),
            "target": rules.target,
            "totals": [
                {"total": total, **chances._asdict()}
                for total, chances in chances_by_total(*hand).items()
            ],
            "habits": habits,
            "stick_at": [*best_play(rules)],
        }

    @classmethod
    def tables(cls, figures: Figures, words: Words) -> list[FigureTable]:
        bone = [_bone(figures, words)] if "bone" in figures else []
        return [
            *bone,
            _totals(figures, words),
            _hand_endings(figures, words),
            _when_to_stick(figures, words),
        ]


def _bone(figures: Figures, words: Words) -> FigureTable:
    seats = zip(seat_names(words, figures["players"]), figures["bone"], strict=True)
    return FigureTable(
        words.say("Who wins the Bone"),
        [words.say_as("odds", "Seat"), words.say_as("odds", "Chance")],
        [[seat, percent(words, chance)] for seat, chance in seats],
        [words.say("The elder of equal cards wins."), words.say("These figures are exact.")],
    )


def _totals(figures: Figures, words: Words) -> FigureTable:
    target = figures["target"]
    return FigureTable(
        words.say("Drawing from each total"),
        [
            words.say_as("odds", "Total"),
            words.say("Next card busts"),
            words.say("Next card makes {target}", target=target),
            words.say("Drawing on makes {target}", target=target),
        ],
        [
            [
                str(row["total"]),
                *(percent(words, row[key]) for key in ("bust", "hitter", "hitter_in_the_end")),
            ]
            for row in figures["totals"][-_TOTALS_SHOWN:]
        ],
        [words.say("Exact, over all the hands that make each total, with no other card known.")],
    )


def _hand_endings(figures: Figures, words: Words) -> FigureTable:
    return FigureTable(
        words.say("How a hand ends"),
        [
            words.say("Sticking at"),
            words.say_as("odds", "Bust"),
            words.say("Hitter ({target})", target=figures["target"]),
        ],
        [
            [str(habit["stick_at"]), percent(words, habit["bust"]), percent(words, habit["hitter"])]
            for habit in figures["habits"]
        ],
        [words.say("These figures are exact.")],
    )


def _when_to_stick(figures: Figures, words: Words) -> FigureTable:
    habits = figures["habits"]
    return FigureTable(
        words.say("When to stick"),
        [
            words.say_as("odds", "Seat"),
            words.say("Among good players"),
            *(words.say_as("odds", "v {total}", total=habit["stick_at"]) for habit in habits),
        ],
        [
            [seat, str(figures["stick_at"][place]), *(str(h["replies"][place]) for h in habits)]
            for place, seat in enumerate(seat_names(words, figures["players"]))
        ],
        [
            words.say(
                "Draw below the total shown, and stick on it or above. “v {total}” is for a table"
                " at which all the others stick at {total}.",
                total=habits[len(habits) // 2]["stick_at"],
            ),
            words.say(
                "Calculated as if the hands were independent and no card were seen. Where two"
                " totals are nearly as good, the cards that you see can tip the choice."
            ),
        ],
    )


def bone_chances(setup: Setup) -> list[float]:
    """Each seat's exact chance of the Bone, from eldest to dealer."""
    players = len(setup.players)
    ranks = Counter(bone_rank(card, setup.options["bone_ace"]) for card in setup.cards)
    ways = [0] * players
    lower = 0
    for _, equal in sorted(ranks.items()):
        for elders in range(min(players, lower + 1)):
            # Elder hands must be lower. Younger ones may be equal.
            no_higher = lower - elders + equal - 1
            ways[elders] += equal * perm(lower, elders) * perm(no_higher, players - 1 - elders)
        lower += equal
    return [count / perm(len(setup.cards), players) for count in ways]
