"""The review: what it blames, what it lets pass, and that its parts add up."""

import pickle
import random

import pytest
from support import GAMES, ROOT, played, positions, random_match

import gamester
from gamester import catalogue
from gamester.analysis.review import Reviewer, judging, review
from gamester.bots.assessment import Valuation
from gamester.games import Game, move
from gamester.records import read_deals
from gamester.scene.reviews import limits, tell_mistake
from gamester.words import words_in

TWO = ("Anna", "Boris")


def marked(found):
    return [(each.deal, each.move, each.seat, each.made, each.best) for each in found.mistakes]


@pytest.mark.parametrize("game", GAMES)
def test_parts_add_up_and_every_mistake_can_be_told(game):
    rng = random.Random(4)
    deals = 1 if game in ("manille", "comet") else 6
    *_, match = positions(random_match(game, None, rng, players=3, deals=deals), rng, deals)
    found = review(match.record())
    assert [each.result for each in found.accounts] == match.balances
    assert [each.play + each.luck for each in found.accounts] == pytest.approx(match.balances)
    assert sum(each.play for each in found.accounts) == pytest.approx(0, abs=0.16)
    assert [sum(each) for each in found.shares] == pytest.approx(match.balances)
    if game != "minoru":  # where a good bet is worth something too
        assert [each.own for each in found.shares] == [-each.cost for each in found.accounts]
    assert found.mistakes
    costs = [each.cost for each in found.mistakes]
    assert costs == pytest.approx(sorted(costs, reverse=True))
    _, deals = read_deals(match.record())
    for mistake in found.mistakes:
        assert deals[mistake.deal - 1].moves[mistake.move - 1] == (mistake.seat, mistake.made)
        told = tell_mistake(mistake, words_in("ru"))
        assert told.made != told.best


def test_a_review_is_repeatable():
    first, second = (review(ROOT / "examples" / "comet.toml") for _ in range(2))
    assert first.mistakes
    assert (marked(first), first.accounts) == (marked(second), second.accounts)


def test_a_choice_is_judged_by_what_could_be_known_and_not_by_its_outcome():
    def drawing_on_30(card):
        moves = "Anna: draw", "Anna: stick", "Boris: stick"
        match = played("one-and-thirty", f"KC QC JC KD QD 9D ... {card}", *moves, players=TWO)
        return review(match.record())

    lucky, unlucky = drawing_on_30("AS"), drawing_on_30("KS")
    assert marked(lucky) == marked(unlucky) == [(1, 1, 0, "draw", "stick")]
    assert lucky.accounts[0].play == unlucky.accounts[0].play < -1
    assert (lucky.accounts[0].result, unlucky.accounts[0].result) == (4, -2)


@pytest.mark.parametrize(("true_gap", "blamed"), [(0, range(4)), (3, range(190, 201))])
def test_noise_is_not_blamed_and_a_real_gap_is(monkeypatch, true_gap, blamed):
    view = played("comet", "...").view(0)
    made, best, *_ = view.legal_moves

    def noisy(expert, view):
        found = [
            Valuation(each, expert.rng.gauss(true_gap * (each == best), 0.7), {"wins": 0.5})
            for each in view.legal_moves
        ]
        return sorted(found, key=lambda each: -each.value)

    monkeypatch.setattr(judging.Expert, "value_moves", noisy)
    count = 0
    for number in range(200):
        view.opening = view.opening._replace(deal_number=number)
        count += bool(judging.finish(judging.Judge().verdict(view, made, 0.1, lambda _: True)))
    assert count in blamed


def test_a_long_match_is_reviewed_in_part_and_says_so():
    match = gamester.new_match("hannikin", players=2, seed=1, deals=50)
    after = [
        position.balances
        for position in positions(match, random.Random(1), most_deals=50)
        if not position.to_act
    ]
    found = review(match.record(), effort=1000)
    assert 0 < found.reviewed < found.deals == 50
    assert [each.result for each in found.accounts] == after[found.reviewed - 1]
    assert max(each.deal for each in found.mistakes) <= found.reviewed
    [note] = limits(found, words_in("en"))
    assert f"the first {found.reviewed} of 50" in note


def test_an_unfinished_deal_is_marked_but_not_counted_and_an_undone_one_is_neither():
    match = played("one-and-thirty", "2C 3C 4C ...", "Anna: stick")
    found = review(match.record())
    assert (found.unfinished, marked(found)) == (True, [(1, 1, 0, "stick", "draw")])
    assert found.accounts[0][:3] == (0, 0, 0)
    match.close()
    found = review(match.record())
    assert (found.unfinished, found.mistakes, found.accounts[0][:3]) == (False, [], (0, 0, 0))


class TakeIt(Game):
    name = "take-it"
    players = range(2, 3)
    verbs = ("take",)
    scores_points = True

    def start(self):
        self.ask(self.eldest)

    def legal(self, seat):
        return [move("take", amount=amount) for amount in (1, 2, 3)]

    def apply(self, seat, move):
        self.points[seat] += move.amount
        self.end()


def test_a_game_from_outside_is_reviewed_in_its_own_unit(monkeypatch):
    monkeypatch.setitem(catalogue.all_games(), TakeIt.name, TakeIt)
    found = review(played("take-it", None, "Anna: take 1", players=TWO).record())
    assert found.in_points
    assert found.accounts[0][:3] == (1, -2, 3)
    told = tell_mistake(found.mistakes[0], words_in("en"))
    assert (told.made, told.best, told.cost) == ("Take 1", "Take 3", "−2.0")


@pytest.mark.parametrize("game", ["minoru", "speculant", "hannikin", "comet"])
def test_deals_that_are_judged_elsewhere_give_the_same_review_and_stop_at_the_same_deal(game):
    def elsewhere(work, deals):
        for deal in deals:
            yield pickle.loads(pickle.dumps(work(pickle.loads(pickle.dumps(deal)))))

    rng, effort = random.Random(2), 1500 if game in ("comet", "hannikin") else 150
    *_, match = positions(random_match(game, None, rng, players=3, deals=40), rng, 40)
    reviewer = Reviewer(*read_deals(match.record()), effort)
    reviewer.advance()
    assert list(reviewer.finish_by(elsewhere))
    found, alone = reviewer.so_far(), review(match.record(), effort)
    assert 0 < found.reviewed < found.deals
    assert (found.accounts, marked(found)) == (alone.accounts, marked(alone))
