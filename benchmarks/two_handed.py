"""Two-handed Hannikin and One-and-Thirty under the default rules, as exact sums.

Every pair of hands is counted, with the cards that each takes from the other. A strategy is an
array of the chances of drawing with each hand. One-and-Thirty needs about 1 GB.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from math import perm
from typing import NamedTuple

import numpy as np

import gamester
from gamester.games._counting import STICK, VALUES
from gamester.games.hannikin import MOST_HE_CAN_ABIDE

GAMES = ("hannikin", "one-and-thirty")
CARD_VALUES = VALUES[1]
COPIES = Counter(CARD_VALUES)


class Hands:
    """Every hand of card values that a player can hold, shortest first, and where a draw leads."""

    def __init__(self, game, first_cards=COPIES):
        level = Counter((value,) for value in first_cards)
        for _ in range(game.cards_each - 1):
            level = Counter(longer for hand in level.elements() for longer in _with_a_card(hand))
        orders = level  # in how many orders each dealt hand can come
        self.hands = []
        while level:
            self.hands += level
            open_hands = (hand for hand in level if sum(hand) < game.target)
            level = dict.fromkeys(longer for hand in open_hands for longer in _with_a_card(hand))
        place = {hand: number for number, hand in enumerate(self.hands)}
        self.dealt = np.array([orders[hand] for hand in self.hands], float)
        self.totals = np.array([*map(sum, self.hands)])
        self.sizes = np.array([*map(len, self.hands)])
        self.counts = np.array([[hand.count(value) for value in COPIES] for hand in self.hands])
        self.open = self.totals < game.target
        self.draws = defaultdict(list)  # by size: each hand that may draw, and what it becomes
        for hand in self.hands:
            if sum(hand) < game.target:
                self.draws[len(hand)] += [(place[hand], place[to]) for to in _with_a_card(hand)]
        self.draws = {size: np.array(pairs).T for size, pairs in self.draws.items()}

    def reached(self, drawing):
        """The orders of cards that lead to each hand, weighted by the chances of drawing."""
        reach = self.dealt.copy()
        for before, after in self.draws.values():
            np.add.at(reach, after, reach[before] * drawing[before])
        return reach

    def ends(self, drawing):
        return self.reached(drawing) * (1 - drawing)

    def draw_values(self, sticking, drawing=None):
        """What each hand gains by drawing, and then playing as `drawing` says, or else at best."""
        values, drawn = sticking.copy(), np.zeros(len(sticking))
        for before, after in reversed(self.draws.values()):
            np.add.at(drawn, before, values[after])
            stick, draw = sticking[before], drawn[before]
            best = np.maximum(stick, draw)
            values[before] = best if drawing is None else stick + drawing[before] * (draw - stick)
        return drawn

    def best_value(self, sticking):
        drawn = self.draw_values(sticking)
        return self.dealt @ np.where(self.open, np.maximum(sticking, drawn), sticking)


def _with_a_card(hand):
    return [tuple(sorted((*hand, value))) for value in COPIES if hand.count(value) < COPIES[value]]


class Block(NamedTuple):
    """Eldest's hands of one size and total. Gains are multiplied by the chance of the cards."""

    rows: np.ndarray
    usual: np.ndarray  # their gains against a bust
    columns: np.ndarray  # the dealer's hands that change those
    changes: np.ndarray


class TwoHanded:
    """Eldest plays first. The dealer then knows eldest's number of cards, and any answer."""

    def __init__(self, name):
        self.name, self.setup = name, gamester.new_match(name, players=2).setup
        game = self.setup.game
        low = [value for value in COPIES if value <= MOST_HE_CAN_ABIDE]
        answers = [low, [*COPIES.keys() - low]] if name == "hannikin" else [[*COPIES]]
        self.eldest = {min(first): Hands(game, first) for first in answers}  # by a first card
        self.dealer = Hands(game)
        self.blocks = {
            (first, size): [
                self._block(hands, (hands.sizes == size) & (hands.totals == total))
                for total in np.unique(hands.totals[hands.sizes == size])
            ]
            for first, hands in self.eldest.items()
            for size in np.unique(hands.sizes).tolist()
        }

    def _block(self, hands, chosen):
        target, stake = self.setup.game.target, self.setup.options["stake"]
        rows, dealer = np.flatnonzero(chosen), self.dealer
        total, size = hands.totals[rows[0]], hands.sizes[rows[0]]
        # Against a bust the dealer wins anyway, and only a Hitter makes a difference.
        beats = dealer.totals > total if total <= target else dealer.totals == target
        columns = np.flatnonzero(beats & (dealer.totals <= target))
        usual = stake * (1 + (total == target)) if total <= target else -stake
        alone = np.full(len(rows), 1 / perm(52, size))
        together = np.ones((len(rows), len(columns)))
        for value, copies in enumerate(COPIES.values()):
            ways = np.array([perm(copies, taken) for taken in range(2 * copies + 1)], float)
            own = hands.counts[rows, value]
            alone *= ways[own]
            together *= ways[np.arange(copies + 1)[:, None] + dealer.counts[columns, value]][own]
        together /= np.array([float(perm(52, size + n)) for n in range(32)])[dealer.sizes[columns]]
        changes = together * (-stake * (1 + (dealer.totals[columns] == target)) - usual)
        return Block(rows, alone * usual, columns, changes)

    def eldest_values(self, dealer_draws):
        """What each of eldest's hands gains by sticking, times its chance."""
        values = {first: np.zeros(len(hands.hands)) for first, hands in self.eldest.items()}
        for (first, size), blocks in self.blocks.items():
            ends = self.dealer.ends(dealer_draws[first, size])
            for rows, usual, columns, changes in blocks:
                values[first][rows] = usual + changes @ ends[columns]
        return values

    def dealer_values(self, eldest_draws):
        """The dealer's gain if they always bust, and what each of their hands adds to that."""
        ends = {first: hands.ends(eldest_draws[first]) for first, hands in self.eldest.items()}
        busting, values = 0.0, {}
        for (first, size), blocks in self.blocks.items():
            values[first, size] = np.zeros(len(self.dealer.hands))
            for rows, usual, columns, changes in blocks:
                busting -= ends[first][rows] @ usual
                values[first, size][columns] -= ends[first][rows] @ changes
        return busting, values

    def best_replies(self, eldest_draws, dealer_draws):
        """The gain of a best reply as eldest, and as dealer."""
        values = self.eldest_values(dealer_draws)
        as_eldest = sum(hands.best_value(values[first]) for first, hands in self.eldest.items())
        busting, values = self.dealer_values(eldest_draws)
        return as_eldest, busting + sum(map(self.dealer.best_value, values.values()))

    def policy(self, chance_of_drawing):
        """A bot's chance of drawing with each hand, as eldest and as dealer."""
        eldest = {
            first: self._ask(chance_of_drawing, hands, self._view(first, 0), 0)
            for first, hands in self.eldest.items()
        }
        dealer = {
            (first, size): self._ask(chance_of_drawing, self.dealer, self._view(first, 1), size)
            for first, size in self.blocks
        }
        return eldest, dealer

    def _view(self, first, seat):
        match = gamester.new_match(self.name, players=2)
        match.next_deal(f"{'A' if first == 1 else first}C ...")
        if seat:
            match.play(0, STICK)
        return match.view(seat)

    def _ask(self, chance_of_drawing, hands, view, eldest_size):
        cards = {
            value: [c for c in self.setup.cards if CARD_VALUES[c] == value] for value in COPIES
        }
        drawing = np.zeros(len(hands.hands))
        for number in np.flatnonzero(hands.open):
            held = Counter(hands.hands[number])
            own = [card for value, count in held.items() for card in cards[value][:count]]
            both = [[None] * eldest_size, own] if view.seat else [own, view.hands[1]]
            drawing[number] = chance_of_drawing(replace(view, hands=both))
        return drawing
