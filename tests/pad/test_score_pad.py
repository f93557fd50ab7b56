"""Refusals, corrections, games that the pad does not know, and CSV."""

import csv
import io

import pytest
from pad_helpers import enter

import gamester
from gamester.core.setup import make_setup
from gamester.games._counting import Counting
from gamester.games.manille import Manille
from gamester.pad.csv_export import pad_csv
from gamester.pad.display import deal_json, pad_json
from gamester.pad.fields import ImpossibleOutcome
from gamester.pad.score_pad import ScorePad
from gamester.words import words_in

EN, RU = words_in("en"), words_in("ru")
NAMES = ["Anna", "Boris", "Clara"]
BET = {"seat": 0, "on": "red-7", "stake": 3}
SALE = {"seller": 0, "buyer": 1, "price": 5}
OUT = {"winner": 0, "cards_left": [None, 3, 4]}
COMET = {"winner": 0, "nine_played": 1, "kings_played": [2, 2, None]}
HORSES = ["black-2", "black-5", "red-2", "red-7", "red-10"]
FOSTER, FREE = {"reading": "foster"}, {"reading": "free-comet"}


def new_pad(game, players=NAMES, **rules):
    match = gamester.new_match(game, players=players, **rules)
    return ScorePad(match.setup, match.dealer)


@pytest.mark.parametrize(
    ("game", "rules", "outcome", "cause"),
    [
        ("minoru", {}, {"bets": [BET]}, "“The winning horse” is not filled in"),
        ("minoru", {}, {"bets": [BET | {"seat": 2}], "winners": "red-2"}, "Clara holds the bank"),
        ("minoru", {}, {"bets": [BET, BET], "winners": "red-2"}, "only one horse and one colour"),
        ("minoru", {}, {"bets": [BET | {"stake": 11}]}, "no. 1: Stake” must be .* 1 to 10"),
        ("minoru", {}, {"bets": [{"seat": 0}]}, "“Bets, no. 1: On what” is not filled in"),
        ("minoru", {}, {"winners": HORSES[:2]}, "“The winning horse” cannot be"),
        ("minoru", {"ties": "all"}, {"winners": HORSES}, "at most four horses"),
        ("speculant", {}, {"sales": [SALE]}, "“Who won the pot” is not filled in"),
        ("speculant", {}, {"winner": 0, "speculator": 1}, "only one way"),
        ("speculant", {}, {"winner": True}, "cannot be “true”"),
        ("speculant", {}, {"winner": 3}, "cannot be “3”"),
        ("speculant", {}, {"winner": 0, "sales": [SALE | {"buyer": 0}]}, "both sell and buy"),
        ("speculant", {}, {"winner": 0, "sales": [SALE | {"price": "1,5"}]}, "whole number"),
        ("speculant", {}, {"winner": 0, "sales": [SALE] * 9}, "the most is 8"),
        ("speculant", {}, {"winner": 0, "sales": [7]}, "“Sales” cannot be"),
        (
            "speculant",
            {"blind_sales": True},
            {"winner": 0, "sales": [SALE | {"blind": True}] * 4},
            "Anna has only three cards",
        ),
        ("one-and-thirty", {}, {"totals": [2, 20, 20]}, "“Totals: Anna” must be .* 3 to 40"),
        ("one-and-thirty", {}, {"totals": ["over", None, None]}, "Enter the best total"),
        ("one-and-thirty", {}, {"totals": [20, 20]}, "“Totals” cannot be"),
        ("hannikin", {"open_busts": True}, {"totals": [16, 17, 15]}, "before Clara can draw"),
        ("bone-ace", {}, {"totals": [31, 31, None], "bone": 0}, "ends before Boris can"),
        ("bone-ace", {}, {"totals": [31, None, None]}, "“Who won the Bone” is not filled in"),
        ("manille", {}, OUT | {"cards_left": [None, 3, None]}, "“Cards left: Clara” is not"),
        ("manille", {}, OUT | {"cards_left": [None, 3, 18]}, "from 1 to 17"),
        ("manille", {}, OUT | {"nine_left": 0}, "Anna goes out, and so has no card"),
        ("manille", {}, OUT | {"nine_left": 1, "ending": "as_a_nine"}, "both played and left"),
        ("manille", {}, OUT | {"cards_left": [None, 17, 17]}, "so it is an opera"),
        ("manille", {}, OUT | {"opera": True}, "in an opera nobody else plays"),
        ("manille", {}, {"winner": 1, "cards_left": [17, None, 1]}, "Anna leads first"),
        ("comet", {}, COMET | {"kings_left": [None, None, 1]}, "only four kings"),
        ("comet", {}, COMET | {"kings_played": [1, 2, None]}, "come to 3, but at least 4"),
        ("comet", {}, COMET | {"nine_played": None}, "comet, 9♦” is not filled in"),
        ("comet", FOSTER, COMET | {"aces_led": [3, 2, None]}, "four aces"),
        ("comet", FOSTER, COMET | {"nine_left": 2}, "both played and left"),
        ("comet", FOSTER, COMET | {"nine_played": "nobody"}, "Someone must have played"),
        ("comet", FREE, COMET | {"cards_left": [None, 15, 1]}, "than Boris is dealt: 17"),
    ],
)
def test_an_impossible_outcome_is_refused_with_its_cause(game, rules, outcome, cause):
    pad = new_pad(game, **rules)
    with pytest.raises(ImpossibleOutcome, match=cause) as refused:
        enter(pad, outcome)
    assert RU.phrase(refused.value.phrase) != refused.value.message
    assert pad.deals == []


def test_the_accounts_worked_game_of_speculant():
    pad = new_pad("speculant", ["Igor", "Evgeny", "Sergey", "Andrey"])
    sales = [{"seller": 0, "buyer": 2, "price": 15}, {"seller": 0, "buyer": 3, "price": "20"}]
    enter(pad, {"sales": sales, "speculator": 2})
    shown = pad_json(pad, EN)
    assert (shown["balances"], shown["pot"]) == ([15, -20, -25, -40], 70)
    assert shown["next"]["title"] == "Deal 1 of 4. Igor deals."
    assert [line["why"] for line in shown["bill"]["lines"]] == [
        *("the ante", "for the best card", "for the best card"),
        "added for the Speculator; Sergey owns it and is exempt",
    ]


def test_later_deals_follow_a_correction():
    pad = new_pad("speculant")
    enter(pad, {"winner": 0})
    enter(pad, {"winner": 1})
    assert pad.balances == [10, 10, -20]
    enter(pad, {"speculator": 0}, place=0)
    assert pad.balances == [-10, 30, -20]


def test_a_deal_that_becomes_impossible_is_kept_with_those_after_it():
    pad = new_pad("minoru", bank_term=1)
    for bettor in 0, 2, 2:
        enter(pad, {"bets": [BET | {"seat": bettor}], "winners": "red-7"})
    before = pad_json(pad, EN)
    pad.set_removed("deal-0", True)
    shown = pad_json(pad, EN)
    assert [deal["problem"] for deal in shown["deals"]] == [
        *(None, "Clara holds the bank, and cannot bet."),
        "Correct or remove deal 1 first.",
    ]
    assert (shown["balances"], shown["next"]) == ([0, 0, 0], None)
    assert deal_json(pad, "deal-1", None, False, EN)["form"]["dealer"] == 2
    assert "Not counted. Clara holds" in pad_csv(pad, EN)
    with pytest.raises(ImpossibleOutcome, match="deal 1 first"):
        enter(pad, {"winners": "red-2"})
    pad.set_removed("deal-0", False)
    assert pad_json(pad, EN) == before


def test_deals_after_an_earlier_end_are_kept_until_the_match_is_made_longer():
    pad = new_pad("manille")
    enter(pad, OUT)
    enter(pad, OUT)
    enter(pad, OUT | {"ending": "as_a_nine"}, place=0)
    shown = pad_json(pad, EN)
    assert (shown["points"], shown["end"]["status"]) == ([28, 0, 0], "Anna wins the match.")
    assert shown["deals"][1]["problem"] == "The match is over before this deal."
    pad.set_length("target", 50)
    assert pad.position.opening.points == (35, 0, 0)


def test_a_variant_keeps_its_familys_form_only_while_the_rules_are_the_same():
    class TwentyOne(Counting):
        name, target, cards_each = "twenty-one", 21, 2

    class FlatManille(Manille):
        def settle(self, winner, last):
            self.others_pay(winner, 1, "cards_left")

    pad = ScorePad(make_setup(TwentyOne, NAMES), 2)
    enter(pad, {"totals": [22, 21, 20]})
    assert pad.balances == [-4, 8, -4]

    pad = ScorePad(make_setup(FlatManille, NAMES), 2)
    paid = [{"payer": 1, "payee": "pot", "amount": 5}, {"payer": "pot", "payee": 0, "amount": 3}]
    with pytest.raises(ImpossibleOutcome, match="The pot holds only 0"):
        enter(pad, {"payments": paid[::-1]})
    enter(pad, {"payments": paid, "points": [4, None, None], "next_dealer": 1})
    shown = pad_json(pad, EN)
    assert (shown["balances"], shown["pot"], shown["points"]) == ([3, -5, 0], 2, [4, 0, 0])
    assert (shown["next"]["dealer"], shown["bill"]["lines"][0]["why"]) == (1, "as entered")


@pytest.mark.parametrize(("words", "separator"), [(EN, ","), (RU, ";")])
def test_names_stay_text_in_csv_whichever_separator_a_spreadsheet_expects(words, separator):
    names = ["=1+1", "@SUM(A1)", "-2", "007", "TRUE", 'a;=1,"+2', "Игорь", "+7"]
    pad = new_pad("hannikin", names, dealer=0)
    for seat in range(8):
        enter(pad, {"totals": [14 if each == seat else None for each in range(8)]})
    text = pad_csv(pad, words)
    assert text.startswith("\ufeff")
    _, *rows = csv.reader(io.StringIO(text[1:]), delimiter=separator)
    assert [row[1] for row in rows] == [
        *("'=1+1", "'@SUM(A1)", "'-2", "'007", "'TRUE", "a;'=1,'\"+2", "Игорь", "'+7")
    ]
    assert rows[0][2:19] == [*["14", *["-2"] * 7] * 2, "0"]
    for read_with in ",;":
        for row in csv.reader(io.StringIO(text[1:]), delimiter=read_with):
            assert not [cell for cell in row if cell.startswith(("=", "+", "@"))]
