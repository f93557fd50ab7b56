"""Corners of the rules, each with the figure that the rule page gives."""

import random
from collections import Counter

import pytest
from support import played

import gamester

TWO = ("Anna", "Boris")


def test_minoru_dead_heat_pays_both_horses_and_both_colours():
    bets = "Anna: bet black-5 2", "Anna: bet red 3", "Boris: bet red-10 1", "Boris: bet black 4"
    options = {"steps": [1] * 5, "ties": "all", "horse_cards": False}
    match = played("minoru", "2C AC 3C 4C AD ...", *bets, "Anna: done", "Boris: done", **options)
    assert match.balances == [13, 14, -27]


def test_minoru_bank_passes_after_its_term_and_the_match_ends_with_the_last():
    match = gamester.new_match("minoru", players=3, bank_term=2, seed=1)
    bankers = []
    while not match.over:
        match.next_deal()
        bankers.append(match.dealer)
        while match.to_act:
            match.play(match.to_act[0], "done")
    assert bankers == [2, 2, 0, 0, 1, 1]


def test_those_to_act_are_listed_clockwise_after_the_last_mover():
    players = ("Anna", "Boris", "Clara", "Denis")
    assert played("minoru", "...", players=players, dealer=1).to_act == [2, 3, 0]
    assert played("minoru", "...", "Boris: bet red 1", players=players).to_act == [2, 0, 1]


def test_speculant_bid_lets_those_who_passed_speak_again():
    opening = "Anna: turn", "Anna: offer", "Boris: pass"
    assert played("speculant", "AD ...", *opening).to_act == [2]
    match = played("speculant", "AD ...", *opening, "Clara: bid 19")
    assert match.legal_moves("Boris") == ["bid 20", "pass"]


def test_speculant_without_a_limit_forces_no_sale():
    match = played("speculant", "AD ...", "Anna: turn", "Anna: offer", "Boris: bid 1000", limit=0)
    assert match.legal_moves("Clara") == ["pass"]
    match.play("Clara", "pass")
    assert match.legal_moves("Anna") == ["accept", "refuse"]


def test_speculant_turned_king_of_spades_only_names_trumps():
    match = played("speculant", "AD 6S 7C 8C 9C 10C KS", "Anna: turn", "Anna: keep", "Boris: turn",
                   players=TWO, trump="turned")  # fmt: skip
    assert match.legal_moves("Boris") == ["keep", "offer"]


def test_speculant_seller_of_an_unseen_card_pays_for_peeking_at_it():
    moves = "Anna: offer", "Boris: bid 20", "Anna: peek"
    match = played("speculant", "...", *moves, blind_sales=True, peeking=True)
    assert (match.balances, match.pot, match.deals_played) == ([-20, -30, -10], 60, 0)


def test_open_busts_give_the_dealer_the_pot_without_a_turn():
    match = played("one-and-thirty", "AC AD AH KC QC JC AS KH QH ...", "Boris: draw",
                   ace=11, open_busts=True)  # fmt: skip
    assert (match.to_act, match.balances) == ([], [-4, -4, 8])  # and she has a Hitter


def test_hannikin_cannot_abide_an_ace_of_eleven():
    answers = [played("hannikin", "AC ...", ace=ace).view(1).events[-1] for ace in (1, 11)]
    assert [answer.detail("can") for answer in answers] == [True, False]


@pytest.mark.parametrize(
    ("players", "each", "removed"),
    [
        (2, 25, "8H"),
        (3, 17, ""),
        (4, 12, "8C 8H 8S"),
        (7, 7, "8H 8S"),
        (9, 5, "7C 7H 7S 8C 8H 8S"),
        (10, 5, "8H"),
    ],
)
def test_comet_takes_out_as_few_cards_as_it_must(players, each, removed):
    match = played("comet", "...", players=players)
    assert {len(hand) for hand in match.deal.hands} == {each}
    missing = {str(card) for card in played("manille", "...").setup.cards}
    assert missing - set(map(str, match.setup.cards)) == {"8D", *removed.split()}


def test_manille_stops_gives_the_lead_even_when_led():
    match = played("manille", "9D 2C 3C 10D ...", "Anna: play 9D", manille_stops=True)
    assert len(match.legal_moves("Anna")) == 16


@pytest.mark.parametrize("game", gamester.game_names())
def test_the_cut_is_fair_and_goes_to_the_right_card(game):
    dealers = Counter()
    for seed in range(300):
        match = gamester.new_match(game, players=3, dealer="cut", seed=seed)
        ranks = {
            seat: -card.rank if game == "manille" else card.high_rank
            for seat, card in match.cut[-1].items()
        }
        assert [seat for seat in ranks if ranks[seat] == min(ranks.values())] == [match.dealer]
        dealers[match.dealer] += 1
    assert min(dealers.values()) > 70


def test_a_hundred_can_cut_and_play_minoru():
    match = gamester.new_match("minoru", players=100, dealer="cut", seed=1, deals=1)
    match.next_deal()
    rng = random.Random(1)
    while match.to_act:
        match.play(match.to_act[0], rng.choice(match.legal_moves(match.to_act[0])))
    assert len(match.cut[0]) == 100
    assert match.over
    assert match.balances[match.winners[0]] == max(match.balances)
