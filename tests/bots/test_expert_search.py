"""The expert at games that it has never heard of."""

import pytest

import gamester
from gamester.core.setup import make_setup
from gamester.games import Game, move

FOLD, CALL, WAIT = move("fold"), move("call"), move("wait")


class HighCard(Game):
    """Eldest sees one card, and either pays 1 to fold or plays the dealer for 4."""

    name = "high-card"
    players = range(2, 3)
    verbs = ("fold", "call")

    def start(self):
        for seat in self.from_eldest():
            self.give(seat, self.take(1))
        self.ask(self.eldest)

    def legal(self, seat):
        return FOLD, CALL

    def apply(self, seat, move):
        if move is FOLD:
            self.pay(seat, self.dealer, 1, "fold")
        elif self.hands[seat][0].high_rank > self.hands[self.dealer][0].high_rank:
            self.pay(self.dealer, seat, 4, "call")
        else:
            self.pay(seat, self.dealer, 4, "call")
        self.end()


class Endless(HighCard):
    def legal(self, seat):
        return FOLD, WAIT

    def apply(self, seat, move):
        self.pay(seat, None, int(move is FOLD), "fold")


class ForPoints(HighCard):
    scores_points = True

    def apply(self, seat, move):
        self.points[seat if move is CALL else self.dealer] += 1
        self.end()


class Unguessable(HighCard):
    @classmethod
    def guess_packs(cls, view, rng):
        return [view.setup.cards]


def assess(game, pack, seed=1):
    match = gamester.Match(make_setup(game, 2))
    match.next_deal(pack=pack)
    return gamester.bot("expert", seed=seed).assess(match.view(0))


def test_it_finds_the_right_move_and_its_value():
    call, fold = assess(HighCard, "QC ...")
    # A queen beats 40 of the 51 other cards.
    assert (call.move, fold.value) == ("call", -1)
    assert call.value == pytest.approx(4 * (40 - 11) / 51, abs=0.6)
    assert str(fold.reason) == (
        f"In trial deals the better move averaged {call.value:+.1f} chips, against −1.0 chips."
    )
    assert assess(HighCard, "4C ...")[0].move == "fold"


def test_the_hidden_card_makes_no_difference():
    values = [
        [each.value for each in assess(HighCard, f"9C {hidden} ...")] for hidden in ("AS", "2S")
    ]
    assert values[0] == values[1]


def test_a_deal_that_never_ends_still_gets_an_answer():
    assert [each.move for each in assess(Endless, "...")] == ["wait", "fold"]


def test_a_game_for_points_is_played_for_points():
    assert [each[:2] for each in assess(ForPoints, "...")] == [("call", 1), ("fold", -1)]


def test_a_move_is_still_made_when_no_deal_can_be_sampled():
    found = assess(Unguessable, "QH ...")
    assert sorted(each.move for each in found) == ["call", "fold"]
    assert "only a guess" in str(found[0].reason)
