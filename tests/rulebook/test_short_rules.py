"""The short rules say what this table plays, whatever its reading and house rules."""

import random
import re

import pytest
from rule_page_helpers import page
from support import GAMES

from gamester.catalogue import find_game
from gamester.core.errors import BadOption
from gamester.core.match import Match
from gamester.core.options import Choice, Number, Numbers
from gamester.core.setup import all_options, make_setup
from gamester.games.hannikin import MOST_HE_CAN_ABIDE
from gamester.games.minoru import HORSES, ODDS
from gamester.rulebook.short_rules import short_rules, summary_of
from gamester.web.rules.form_check import changed_short_rules
from gamester.web.short_rules import short_rules_json
from gamester.words import LANGUAGES, words_in

EN, RU = words_in("en"), words_in("ru")
# The match's length, and how the cards are laid out.
NOT_MENTIONED = {"deals", "target", "bank_term", "horse_cards", "spare_cards"}


def random_value(option, rng):
    match option:
        case Numbers():
            return [rng.randint(option.low, option.high) for _ in range(option.count)]
        case Number():
            return rng.choice([option.low, option.high, rng.randint(option.low, option.high)])
        case Choice():
            return rng.choice(option.values)
    return rng.random() < 0.5


def random_setups(name, wanted=30):
    game, rng = find_game(name), random.Random(name)
    while wanted:
        changes = {o.name: random_value(o, rng) for o in all_options(game) if rng.random() < 0.7}
        try:
            yield make_setup(game, 3, rng.choice(list(game.readings)), changes)
        except BadOption:  # half of an odd stake
            continue
        wanted -= 1


def claims(setup):
    """English words, Russian words, and whether they are true of this table."""
    o, name = setup.options, setup.game.name
    if name in ("one-and-thirty", "bone-ace", "hannikin"):
        target, stake = 15 if name == "hannikin" else 31, o["stake"]
        yield f"close to {target} ", f"ближе к {target},", True
        yield f"put in {stake} chip", f"по {stake} фиш", True
        yield f"aces {o['ace']},", f"туз — {o['ace']},", True
        yield f"{target} wins at once", f"{target} выигрывает сразу", o["instant_win"]
        yield f"{stake} (more|from everyone)", f"доплачивает {stake}\\.", o["hitter_double"]
        yield "out at once", "сразу выбывают", o["open_busts"]
        yield "Nobody sees", "никто не увидит", not o["open_busts"]
        yield "three cards", "три карты", name != "hannikin"
        yield f"is {MOST_HE_CAN_ABIDE} or less", "больше ли она шести", name == "hannikin"
        yield "half the pot.*other half", "полкона.*Вторую половину", o.get("bone") == "half"
        yield "whole pot.*pay again", "весь кон.*ставят снова", o.get("bone") == "whole"
        yield "A♦ beats", "Т♦ бьёт", o.get("bone_ace") == "AD"
        yield "A♥ beats", "Т♥ бьёт", o.get("bone_ace") == "AH"
    elif name == "manille":
        yield "in any suit", "в любой масти", o["runs"] == "rank"
        yield "in that suit", "в той же масти", o["runs"] == "suit"
        yield "It ends the run", "На ней секвенция кончается", o["manille_stops"]
        yield "goes on past it", "идёт дальше", not o["manille_stops"]
    elif name == "comet":
        yield f"put in {o['ante']} chip", f"по {o['ante']} фиш", True
        yield "must be played", "надо класть", o["comet"] == "must"
        yield "may be played", "можно положить", o["comet"] == "may"
        yield "can end any run", "обрывает любую", o["comet"] == "free"
        follows = o["comet"] != "free" and o["after_comet"]
        yield "10♦ or any nine", "10♦ или любая девятка", follows == "nine"
        yield "10♦ or the card that", "10♦ или та самая", follows == "resume"
        yield "2 from each loser, and 1", "2 с каждого и 1", o["settle"] == "kings"
        yield "1 for each card left", "1 за каждую карту", o["settle"] == "cards"
        yield "pay everyone", "платит всем", o["settle"] == "foster"
        yield "with an ace", "с туза", o["led_ace"]
    elif name == "speculant":
        top_up = o["speculator"] and o["top_up"]
        yield f"put in {o['ante']} chip", f"ставят по {o['ante']} фиш", True
        yield "Any diamond beats", "Бубны — козыри", o["trump"] == "diamonds"
        yield "names the trump", "карта из колоды", o["trump"] == "turned"
        yield f"bid of {o['limit']} buys", f"даст {o['limit']},", o["limit"] > 0
        yield "K♠", "К♠", o["speculator"]
        yield f"each add {o['ante']}\\.", f"на кон по {o['ante']}\\.", top_up == "ante"
        yield "as much as it holds", "сколько там было", top_up == "pot"
        yield "Peeking", "подглядывание", o["peeking"]
        yield "next card unseen", "закрытую карту", o["blind_sales"]
    else:
        odds = [ODDS[horse] for horse in HORSES]
        low, high = min(o["steps"]), max(o["steps"])
        yield f"up to {o['max_stake']} chip", f"до {o['max_stake']} фиш", True
        yield f"{low} to {high} steps", f"{low}–{high} шаг", low < high
        yield f"{min(odds)} to {max(odds)} times", "от 2 до 10 ставок", True
        yield "none moves", "все стоят", o["ties"] == "stand"
        yield "each of them moves", "шагают все", o["ties"] == "all"


@pytest.mark.parametrize("game", GAMES)
def test_the_lines_say_what_is_true_of_the_table_and_nothing_else(game):
    for setup in random_setups(game):
        english, russian = summary_of(setup, EN), summary_of(setup, RU)
        for in_english, in_russian, is_true in claims(setup):
            assert bool(re.search(in_english, english)) == is_true, (in_english, english)
            assert bool(re.search(in_russian, russian)) == is_true, (in_russian, russian)
        assert not re.search(r"(?i)unless|if you play|если игра|[{}%*]|  | [.,]", english + russian)
        if said := re.search(r"put in (\d+)", english):
            match = Match(setup, seed=2)
            match.next_deal()
            assert min(match.balances) == -int(said[1]) * (2 if "pay again" in english else 1)


@pytest.mark.parametrize("game", GAMES)
def test_there_are_three_or_four_short_lines_each_with_a_small_picture(game):
    for setup in random_setups(game, 10):
        for words in map(words_in, LANGUAGES):
            assert len(lines := short_rules(setup, words)) in (3, 4)
            assert max(len(line.text) for line in lines) <= 160
            for line in short_rules_json(setup, words):
                assert 1 <= len(line.get("cards") or line["lanes"]) <= 5


@pytest.mark.parametrize("name", GAMES)
def test_every_option_changes_the_lines_but_those_of_length_and_layout(name):
    game, rng = find_game(name), random.Random(1)
    for option in all_options(game):
        rest = {"bone": "whole"} if (name, option.name) == ("bone-ace", "stake") else {}
        tried = [rest | {option.name: random_value(option, rng)} for _ in range(12)]
        said = {summary_of(make_setup(game, 3, None, changes), EN) for changes in tried}
        assert (len(said) == 1) == (option.name in NOT_MENTIONED), option.name


def test_a_refused_house_rule_is_left_out_and_the_others_apply():
    lines = str(changed_short_rules("bone-ace", {"stake": "3", "ace": "11"}, EN))
    assert "put in 2 chips" in lines
    assert "aces 11" in lines


def test_a_rule_page_opens_with_the_same_lines():
    assert "K♠" in page("speculant").summary
    assert "K♠" not in page("speculant", speculator=False).summary
