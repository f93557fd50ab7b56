"""A move may be typed in any of the ways that people try."""

import pytest
from support import played

import gamester
from gamester.scene import scene
from gamester.terminal.typed_moves import parse_move
from gamester.words import words_in

POSITIONS = {
    "race": played("minoru", "..."),
    "auction": played("speculant", "AD ...", "Anna: turn", "Anna: offer", "Clara: bid 4"),
    "draw": played("hannikin", "..."),
    "lead": played("manille", "10D QS AC ..."),
}


def meant(position, typed):
    match = POSITIONS[position]
    action, amount = parse_move(typed, scene(match.view(match.to_act[0]), words_in("ru")).actions)
    return action.move if amount is None else f"{action.move} {amount}"


@pytest.mark.parametrize(
    ("position", "ways", "move"),
    [
        (
            "race",
            "bet red-7 3|Bet Red 7 3|red-7 3|ставка красная-7 3|красная 7 3|4 3",
            "bet red-7 3",
        ),
        ("race", "bet red 7|red 7|ставка красное 7|7 7", "bet red 7"),
        ("race", "bet red-7|4|4)", "bet red-7"),
        ("race", "done|ГОТОВО|г|8", "done"),
        ("auction", "bid 15|даю 15|1 15", "bid 15"),
        ("draw", "draw|ещё|еще|Ещё карту|1| Draw. ", "draw"),
        ("lead", "play 10D|10d|td|10♦|10 ♦|♦10|10б|ход 10б", "play 10D"),
        ("lead", "Дп|qs|play q♠", "play QS"),
    ],
)
def test_ways_to_say_a_move(position, ways, move):
    assert {meant(position, typed) for typed in ways.split("|")} == {move}


@pytest.mark.parametrize(
    ("position", "typed", "explanation"),
    [
        ("auction", "bid 4", "from 5 to 20"),
        ("auction", "bid 1,5", "a whole number"),
        ("auction", "bid 1.5", "a whole number"),
        ("race", "red-7 1,0", "a whole number"),
        ("auction", "1,5", "not one of your choices"),
        ("auction", "15", "a move such as “даю 5”"),
        ("race", "bet red 11", "from 1 to 10"),
        ("race", "ставка", "not one of your choices"),
        ("lead", "5C", "You cannot play 5C now"),
        ("lead", "Qп", "mixes two alphabets"),
        ("draw", "0", "not one of your choices"),
        ("draw", "9" * 5000, "not one of your choices"),
        ("draw", ".", "not one of your choices"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_explained(position, typed, explanation):
    with pytest.raises(gamester.IllegalMove, match=explanation):
        meant(position, typed)
