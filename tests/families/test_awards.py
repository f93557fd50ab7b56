"""Each award is checked against the match's record: its moves, its cards and its balances."""

import random
from collections import Counter
from functools import cache
from itertools import groupby

import pytest
from support import GAMES, READINGS, played, random_match, random_move

from gamester import new_match
from gamester.catalogue import all_games
from gamester.games._counting import total
from gamester.games.minoru import HORSES, ODDS
from gamester.records import read_deals
from gamester.scene.awards import MOST_AWARDS, Awards, Feat, awards_for
from gamester.words import words_in

ENGLISH, RUSSIAN = words_in("en"), words_in("ru")
MATCHES = 12  # of each reading


def scores(deal):
    return deal.points if deal.scores_points else deal.balances


def plays(deal):
    return [(seat, move.card) for seat, move in deal.moves if move.card]


def sales(positions):
    """As (seller, buyer, price, card), from who held the best card before and after each move."""
    found, holder, best, balances = [], None, None, None
    for match in positions:
        deal = match.deal
        if best and deal.best == best and deal.holder != holder:
            found.append((holder, deal.holder, deal.balances[holder] - balances[holder], best))
        holder, best, balances = deal.holder, deal.best, match.balances
    return found


def claims(recorded):
    """All that may be said of a deal, as (kind, seat, rank, the figures in its text)."""
    *_, end = recorded.positions()
    deal, family = end.deal, end.setup.game.family
    gains = [now - then for now, then in zip(deal.balances, deal.opening.balances, strict=True)]
    behind = max(scores(deal)) - min(scores(deal))
    for seat, gain in enumerate(gains):
        yield "best_deal", seat, gain, [gain]
        if scores(deal)[seat] == min(scores(deal)):
            yield "comeback", seat, behind, [behind]
    yield from FAMILY_CLAIMS[family](deal, recorded)


def minoru_claims(deal, _):
    to_go = [a - b for a, b in zip(deal.setup.options["steps"], deal.positions, strict=True)]
    for seat, move in deal.moves:
        if move.target in deal.winners:
            odds = ODDS[move.target]
            yield "longest_shot", seat, (odds, move.amount), [move.amount, f"{odds} to 1"]
        elif move.target in HORSES:
            lane, prize = HORSES.index(move.target), ODDS[move.target] * move.amount
            if to_go[lane] == 1 and deal.positions[lane]:
                yield "near_miss", seat, prize, [prize]


def speculant_claims(deal, recorded):
    sold = sales(recorded.positions())
    for place, (seller, buyer, price, card) in enumerate(sold, 1):
        if deal.void or card != deal.best:
            yield "sale", seller, price, [price]
        elif place == len(sold):
            pot = deal.opening.pot or deal.setup.options["ante"] * deal.count
            yield "bargain", buyer, pot - price, [price, pot]
    if deal.void and deal.moves[-1][1] == "turn":
        yield "speculator", deal.owner, 1, []


def counting_claims(deal, _):
    options = deal.setup.options
    [winner] = [event.to for event in deal.log if event.reason == "pot"]
    for seat, hand in enumerate(deal.hands):
        points, draws = total(hand, options["ace"]), deal.moves.count((seat, "draw"))
        is_seen = all(card.bit & deal.seen_by_all for card in hand)
        if is_seen and points <= deal.target:
            yield "most_draws", seat, draws, [draws, deal.target]
        if seat == winner and points == deal.target:
            yield "hitter", seat, len(hand), [points]
        elif seat == winner and points < deal.target:
            yield "low_win", seat, -points, [points]
        if "bone_ace" in options and str(hand[2]) == options["bone_ace"]:
            yield "bone_ace", seat, 1, []


def runs_claims(deal, _):
    winner, last = plays(deal)[-1]
    is_manille, hand = deal.name == "manille", sum(seat == winner for seat, _ in plays(deal))
    for seat, group in groupby(seat for seat, _ in plays(deal)):
        count = len(list(group))
        if is_manille and seat == winner and count == hand:
            yield "opera", seat, count, []
        else:
            yield "streak", seat, count, [count]
    if str(last) == "9D":
        yield "out_on_nine", winner, 1, []
    for seat, kings in Counter(seat for seat, card in plays(deal) if card.rank == 13).items():
        if not is_manille:
            yield "kings", seat, kings, [kings]
    for seat, held in enumerate(deal.hands):
        if is_manille and "9D" in map(str, held):
            yield "caught", seat, 1, []


FAMILY_CLAIMS = {
    "minoru": minoru_claims,
    "speculant": speculant_claims,
    "counting": counting_claims,
    "runs": runs_claims,
}


def some_move(match, rng):
    """The 9♦ is mostly held back, or nobody would go out on it or be caught with it."""
    seat, move = random_move(match, rng)
    others = [each for each in match.legal_moves(seat) if each != "play 9D"]
    return seat, rng.choice(others) if move == "play 9D" and others else move


@cache
def checked_kinds(game, reading):
    """Plays matches at random, and checks each kind's award as if it were the only one."""
    rng, kinds = random.Random(f"{game} {reading}"), set()
    for _ in range(MATCHES):
        match, feats = random_match(game, reading, rng, deals=3), []
        judge = awards_for(match.setup.game)
        while not match.over and match.deal_number < 8:
            match.next_deal()
            while match.to_act:
                match.play(*some_move(match, rng))
            feats += judge.feats(match.view(None))
        match.close()
        end = match.view(None)
        assert len(judge(RUSSIAN).awards(feats, end)) <= MOST_AWARDS
        deals = [deal._replace(closed=False) for deal in read_deals(match.record())[1]]
        true = [claim for deal in deals for claim in claims(deal)]
        for kind in judge.kinds:
            for award in judge(ENGLISH).awards([f for f in feats if f.kind == kind], end):
                check(award, [claim for claim in true if claim[0] == kind], match)
                kinds.add(kind)
    return kinds


def check(award, true, match):
    if award.kind == "comeback":
        assert award.seats == match.winners
        true = [claim for claim in true if claim[1] in match.winners]
    assert true, award
    best = max(rank for _, _, rank, _ in true)
    said = f" {award.text.replace(',', ' ').replace('.', ' ')} "
    assert award.seats
    for seat in award.seats:
        assert any(
            (who, rank) == (seat, best) and all(f" {figure} " in said for figure in figures)
            for _, who, rank, figures in true
        ), (award, true)


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_the_record_bears_out_every_award(game, reading):
    assert checked_kinds(game, reading)


def test_those_matches_gave_every_kind_but_the_rarest():
    kinds = {kind for game in GAMES for kind in awards_for(all_games()[game]).kinds}
    assert kinds - set().union(*(checked_kinds(*each) for each in READINGS)) <= {"opera"}


def test_an_opera_comes_first():
    match = new_match("manille", players=("Anna", "Boris", "Clara", "Denis"), deals=1)
    ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    suits = zip(match.players, "CDHS", strict=True)
    match.next_deal(hands={name: " ".join(rank + suit for rank in ranks) for name, suit in suits})
    for rank in ranks:
        match.play("Anna", f"play {rank}C")
    judge, end = awards_for(match.setup.game), match.view(None)
    awards = judge(ENGLISH).awards(list(judge.feats(end)), end)
    assert [(each.title, each.seats) for each in awards] == [
        ("An opera!", [0]),
        ("Caught out", [1]),
    ]


def test_the_defaults_say_nothing_of_a_match_of_one_deal():
    end = played("hannikin", "...", "Anna: stick", "Boris: stick", "Clara: stick", deals=1).view(
        None
    )
    assert Awards(ENGLISH).awards(list(Awards.feats(end)), end) == []


def test_nobody_gets_all_three_awards():
    judge = awards_for(all_games()["speculant"])(ENGLISH)
    end = new_match("speculant", players=("Anna", "Boris", "Clara")).view(None)
    feats = [Feat("bargain", 0, 20, (10, 30)), Feat("sale", 0, 5), Feat("speculator", 0, 1)]
    assert [each.kind for each in judge.awards(feats, end)] == ["bargain", "sale"]
