"""What holds for every bot, in every game, reading and option."""

import itertools
import random

import pytest
from support import GAMES, READINGS, played, positions, random_match

import gamester
from gamester.catalogue import all_games
from gamester.core.options import Choice, Number, Numbers
from gamester.words import words_in

COUNTING = ("one-and-thirty", "bone-ace", "hannikin")
SEARCHED = ("manille", "comet")  # the expert thinks for longer here


def bots_to_test(game):
    return ["random", "casual", "expert", *["stick-at-27"] * (game in COUNTING)]


def views_to_move(game, reading, matches, seed):
    """Positions that random play reaches under random house rules."""
    rng = random.Random(f"{game}/{reading}/{seed}")
    for _ in range(matches):
        for match in positions(random_match(game, reading, rng), rng, most_deals=2):
            if match.to_act:
                yield match.view(rng.choice(match.to_act))


def a_few_choices(game, reading, count):
    views = [view for view in views_to_move(game, reading, 4, 2) if len(view.legal_moves) > 1]
    return random.Random(0).sample(views, min(count, len(views)))


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_every_choice_is_legal_and_none_is_a_peek(game, reading):
    names = [name for name in bots_to_test(game) if not (name == "expert" and game in SEARCHED)]
    bots = [gamester.bot(name, seed=1) for name in names]
    for view in views_to_move(game, reading, 10, 1):
        for bot in bots:
            move = bot.choose(view)
            assert move in view.legal_moves
            assert move != "peek"


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_a_seed_and_a_view_fix_the_choice_whatever_is_hidden(game, reading):
    for view in a_few_choices(game, reading, 1 if game in SEARCHED else 15):
        redealt = view.sample(random.Random(5)).view(view.seat)
        for name in bots_to_test(game):
            first, second = (gamester.bot(name, seed=3).choose(each) for each in (view, redealt))
            assert first == second
        assert view == redealt.sample(random.Random(6)).view(view.seat), "a bot changed its view"


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_the_expert_assesses_every_move_best_first_in_both_languages(game, reading):
    for view in a_few_choices(game, reading, 2 if game in SEARCHED else 40):
        found = gamester.bot("expert", seed=1).assess(view)
        assert sorted(each.move for each in found) == sorted(view.legal_moves)
        values = [each.value for each in found]
        assert values == sorted(values, reverse=True)
        for each in found[:3] + found[-3:]:
            english, russian = (words_in(language).phrase(each.reason) for language in ("en", "ru"))
            assert english.endswith(".")
            assert not {*russian} & {*"abcdefghijklmnopqrstuvwxyz{}"}, russian


@pytest.mark.parametrize("game", [game for game in GAMES if game not in SEARCHED])
@pytest.mark.parametrize("name", ["random", "casual", "expert"])
def test_the_fullest_table_plays_a_deal_to_its_end(game, name):
    players = gamester.new_match(game, players=2).setup.game.players[-1]
    match = gamester.new_match(game, players=players, seed=4, deals=1)
    bot = gamester.bot(name, seed=1)
    while not match.over:
        match.next_deal()
        while match.to_act:
            match.play(match.to_act[0], bot.choose(match.view(match.to_act[0])))
    assert sum(match.balances) == 0


def test_seeds_differ():
    view = played("minoru", "...").view(0)
    for name in "random", "casual":
        assert len({gamester.bot(name, seed=seed).choose(view) for seed in range(20)}) > 3


def test_random_is_uniform_over_all_but_peek():
    view = played("speculant", "...", peeking=True, blind_sales=True).view(0)
    bot = gamester.bot("random", seed=1)
    choices = [bot.choose(view) for _ in range(1000)]
    assert {*choices} == {"turn", "offer"}
    assert 450 < choices.count("turn") < 550


def test_stick_at_n_refuses_other_games():
    with pytest.raises(gamester.BadOption, match="plays only One-and-Thirty"):
        gamester.bot("stick-at-27").choose(played("minoru", "...").view(0))


def test_an_unknown_bot_is_refused_with_the_nearest_name():
    with pytest.raises(gamester.BadOption, match="Did you mean “expert”"):
        gamester.bot("exprt")


@pytest.mark.parametrize("seat", [1, None])
def test_a_seat_with_no_move_has_nothing_to_choose_or_assess(seat):
    view = played("one-and-thirty", "...").view(seat)
    assert gamester.bot("expert").assess(view) == []
    with pytest.raises(gamester.WrongPhase):
        gamester.bot("expert").choose(view)


def single_changes(game):
    """Each house rule by itself, at each of its choices or at both ends of its range."""
    for option in all_games()[game].house_rules:
        if isinstance(option, Numbers):
            values = [[end] * option.count for end in (option.low, option.high)]
        elif isinstance(option, Number):
            values = option.low * (2 if option.name == "stake" else 1), option.high
        else:
            values = option.values if isinstance(option, Choice) else (True, False)
        yield from ({option.name: value} for value in values)


@pytest.mark.parametrize("game", GAMES)
def test_casual_bots_play_among_themselves_under_each_house_rule(game):
    for options, seed in itertools.product(single_changes(game), range(4)):
        match = gamester.new_match(game, players=2 + seed % 2, seed=seed, deals=2, **options)
        bot = gamester.bot("casual", seed=seed)
        while not match.over:
            match.next_deal()
            while match.to_act:
                view = match.view(match.to_act[0])
                move = bot.choose(view)
                assert move in view.legal_moves, options
                match.play(view.seat, move)
