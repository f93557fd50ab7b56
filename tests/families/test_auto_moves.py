"""Moves made for a person. A table, a lesson and the terminal agree about the 9♦."""

import pytest
from support import played

from gamester.bots.auto_moves import auto_moves_for
from gamester.families.runs.auto_moves import may_arm
from gamester.tables.orders.rules import Orders, order_rules_for


def table_move(match, **given):
    rules = order_rules_for(match.setup.game)
    return rules(match, 0, Orders(given), alone=False, timed=True, shares_device=False).move()


def holding_the_nine(**options):
    """Anna has led the 5♣. She holds the 9♦ and no six."""
    pack = "5C 9D " + " ".join(rank + suit for rank in "23JQ" for suit in "CSH") + " 4C 4S ..."
    return played("manille", pack, "Anna: play 5C", **options)


@pytest.mark.parametrize(
    ("order", "move"), [("auto", "pass"), ("hold", "pass"), ("play", "play 9D")]
)
def test_the_nine_follows_its_standing_order(order, move):
    match = holding_the_nine()
    assert match.legal_moves(0) == ["play 9D", "pass"]
    assert table_move(match, nine=order) == move


def test_a_lesson_and_the_terminal_hold_the_nine_back_as_a_table_does():
    match = holding_the_nine()
    auto_moves = auto_moves_for(match.setup.game)
    assert auto_moves.in_lesson(match, 0) == auto_moves.default_move(match.view(0)) == "pass"
    assert auto_moves.forced_move(match.view(0), watched=False) is None


@pytest.mark.parametrize(("order", "move"), [("auto", "play 9D"), ("hold", "pass")])
def test_the_nine_plays_itself_as_a_last_card_unless_it_is_held(order, move):
    match = holding_the_nine()
    match.deal.hands[0][:] = [card for card in match.deal.hands[0] if str(card) == "9D"]
    assert table_move(match, nine=order) == move
    assert auto_moves_for(match.setup.game).in_lesson(match, 0) is None


def test_only_the_holder_of_an_optional_nine_may_arm_it():
    match = holding_the_nine()
    assert [may_arm(match.view(seat)) for seat in (0, 1, 2, None)] == [True, False, False, False]
    assert may_arm(played("comet", "9D ...", comet="may").view(0))
    assert not may_arm(played("comet", "9D ...", comet="must").view(0))


def test_a_forced_stick_is_left_to_the_player():
    match = played("one-and-thirty", "KC QC JC ... KS", "Anna: draw")
    assert match.legal_moves(0) == ["stick"]
    assert table_move(match, keep=True, turn=True, nine="play") is None
