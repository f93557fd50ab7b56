"""A subclass of a game inherits its family's bots and odds, as far as its rules allow."""

from collections import Counter

import pytest
from likelihood import assert_likely

import gamester
from gamester import catalogue
from gamester.analysis.odds import Sampling, odds_of
from gamester.analysis.review import review
from gamester.analysis.simulation import simulate
from gamester.analysis.tally import Tally
from gamester.analysis.trial import Trial
from gamester.bots import bots_for
from gamester.bots.solver import solve
from gamester.core.setup import make_setup
from gamester.games import PACK
from gamester.games._counting import DRAW, Counting
from gamester.games._runs import NINE, Runs
from gamester.games.bone_ace import BoneAce
from gamester.games.comet import Comet
from gamester.games.hannikin import Hannikin
from gamester.games.manille import Manille
from gamester.games.minoru import Minoru
from gamester.games.speculant import Speculant
from gamester.web.game_list import game_cards
from gamester.words import words_in


class TwentyOne(Counting):
    name = "twenty-one"
    target = 21
    cards_each = 2


class SevenHigh(Counting):
    name = "seven-high"
    players = range(2, 5)
    target = 9
    cards_each = 1

    @classmethod
    def cards(cls, setup):
        return (card for card in PACK if card.rank <= 7)


class ShortBoneAce(BoneAce):
    name = "short-bone-ace"
    target = 25


class PiquetSpeculant(Speculant):
    name = "piquet-speculant"

    @classmethod
    def cards(cls, setup):
        return (card for card in PACK if card.high_rank >= 7)


class MustDraw(Counting):
    name = "must-draw"

    def legal(self, seat):
        return (DRAW,) if self.totals[seat] < 20 else super().legal(seat)


class TwoCardHannikin(Hannikin):
    name = "two-card-hannikin"
    cards_each = 2


class NoColourBets(Minoru):
    name = "no-colour-bets"

    def legal(self, seat):
        return [move for move in super().legal(seat) if move.target not in ("black", "red")]


class TaxedSpeculant(Speculant):
    name = "taxed-speculant"

    def take_pot(self, seat):
        self.pay(None, self.dealer, self.pot // 2, "tax")
        super().take_pot(seat)


class FlatManille(Manille):
    name = "flat-manille"

    def settle(self, winner, last):
        self.others_pay(winner, 1, "cards_left")


class BareRuns(Runs):
    name = "bare-runs"
    players = range(2, 5)

    @classmethod
    def share_out(cls, pack, setup):
        return [list(pack[5 * seat : 5 * seat + 5]) for seat in range(len(setup.players))]

    def may_play_nine(self, seat):
        return False

    def follow_nine(self, seat):
        self.run_on(seat, NINE)

    def settle(self, winner, last):
        self.others_pay(winner, 1, "went_out")


def renamed(game):
    return type("Renamed", (game,), {"name": "renamed"})


def dealt(game, players=3, pack=None):
    match = gamester.Match(make_setup(game, players), seed=1)
    match.next_deal(pack=pack)
    return match


def play_out(match, bot, cards_left=0):
    while match.to_act and sum(map(len, match.deal.hands)) >= cards_left:
        match.play(match.to_act[0], bot.choose(match.view(match.to_act[0])))
    return match


def first_choice(game):
    match = dealt(game)
    while len(legal := match.legal_moves(match.to_act[0])) == 1:
        match.play(match.to_act[0], legal[0])
    return match.view(match.to_act[0])


@pytest.mark.parametrize("game", [Minoru, Speculant, BoneAce, Hannikin, Manille, Comet])
def test_a_renamed_game_has_the_same_bots_odds_and_review(game, monkeypatch):
    def results(game):
        monkeypatch.setitem(catalogue.all_games(), game.name, game)
        odds = odds_of(make_setup(game, 3), Sampling(deals=30))
        match = play_out(dealt(game), gamester.bot("casual", seed=1))
        found = review(match.record(), effort=1000 if game.family != "runs" else 0)  # runs are slow
        assessed = gamester.bot("expert", seed=1).assess(first_choice(game))
        return (
            bots_for(game),
            odds.figures | {"game": ""},
            odds.tables(words_in("en")),
            match.deal.moves,
            (found.in_points, found.accounts),
            [(move, value, str(reason)) for move, value, reason in assessed],
        )

    assert results(renamed(game)) == results(game)


def test_a_renamed_manille_is_solved_and_a_changed_one_is_not():
    def ending(game):
        return play_out(dealt(game, 2), gamester.bot("casual", seed=1), cards_left=25)

    assert solve(ending(renamed(Manille))).line == solve(ending(Manille)).line
    assert solve(ending(renamed(Manille))).value == solve(ending(Manille)).value
    assert solve(ending(renamed(Manille))).runs == solve(ending(Manille)).runs
    with pytest.raises(gamester.BadOption, match="this game is flat-manille"):
        solve(ending(FlatManille))


def test_twenty_one_has_bots_for_its_own_target():
    assert bots_for(TwentyOne)[3:] == [f"stick-at-{total}" for total in range(21, 13, -1)]
    assert bots_for(BareRuns) == ["casual", "expert", "random"]
    for hand, move in ("KC 3C", "draw"), ("KC QC", "stick"):
        view = dealt(TwentyOne, pack=f"{hand} ...").view(0)
        for name in "casual", "expert", "stick-at-17":
            assert {gamester.bot(name, seed=seed).choose(view) for seed in range(20)} == {move}
    [best, _] = gamester.bot("expert").assess(dealt(TwentyOne, pack="5C 6C ...").view(0))
    assert str(best.reason) == "No card can take 11 over 21, so it is safe to draw."


@pytest.mark.parametrize("game", [TwentyOne, SevenHigh, ShortBoneAce])
def test_exact_odds_follow_the_target_and_the_cards(game):
    setup = make_setup(game, 2, None, {"instant_win": False})
    odds = odds_of(setup)
    assert (odds.figures["sampled"], odds.figures["target"]) == (False, game.target)
    assert all(table.rows for table in odds.tables(words_in("ru")))
    for row in odds.figures["habits"][-3::2]:
        trial = Trial(setup, [f"stick-at-{row['stick_at']}"])
        totals = [total for number in range(1500) for total in trial.play(1, number)[0].totals]
        assert_likely(sum(total > game.target for total in totals), 3000, row["bust"])
        assert_likely(totals.count(game.target), 3000, row["hitter"])


@pytest.mark.parametrize("game", [TwentyOne, SevenHigh, ShortBoneAce])
@pytest.mark.parametrize(("better", "worse"), [("expert", "casual"), ("casual", "random")])
def test_the_bots_rank_as_they_should(game, better, worse):
    setup = make_setup(game, 2)
    first, second = Trial(setup, [better, worse]), Trial(setup, [worse, better])
    gains = (
        first.play(1, number)[0].balances[0] + second.play(1, number)[0].balances[1]
        for number in range(1500)
    )
    mean, ci95 = Tally.of(gains).estimate()
    assert mean > ci95


def test_the_expert_counts_the_games_own_pack():
    def reason_to_draw(card):
        assessed = gamester.bot("expert").assess(dealt(SevenHigh, pack=f"{card} ...").view(0))
        return next(str(each.reason) for each in assessed if each.move == "draw")

    assert reason_to_draw("2C") == "No card can take 2 over 9, so it is safe to draw."
    # Only the four sevens, of 27 unseen cards, take a 3 over.
    valued = gamester.bot("expert").value_moves(dealt(SevenHigh, pack="3C ...").view(0))
    assert (valued[0].move, valued[0].figures["bust"]) == ("draw", pytest.approx(4 / 27))


def test_speculants_odds_follow_the_pack():
    setup = make_setup(PiquetSpeculant, 4)
    assert odds_of(setup).figures["void"] == pytest.approx(12 / 32)
    trial = Trial(setup, ["casual"])
    void = Counter(trial.play(1, number)[0].void for number in range(400))
    assert_likely(void[True], 400, 12 / 32)
    turned = odds_of(make_setup(PiquetSpeculant, 4, "turned-trump"))
    assert turned.figures["turned"] == "7D"
    assert all(table.rows for table in turned.tables(words_in("en")))


@pytest.mark.parametrize(
    "game", [MustDraw, TwoCardHannikin, NoColourBets, TaxedSpeculant, FlatManille, BareRuns]
)
def test_changed_rules_get_the_general_search_and_sampled_odds(game):
    view = first_choice(game)
    assessed = gamester.bot("expert", seed=1).assess(view)
    assert sorted(each.move for each in assessed) == sorted(view.legal_moves)
    assert all(str(each.reason).startswith("In trial deals") for each in assessed)
    odds = odds_of(view.setup, Sampling(deals=30))
    assert odds.figures["sampled"]
    played = simulate(view.setup, ["casual"], deals=30, seed=1).seats
    assert [seat["mean"] for seat in odds.figures["seats"]] == [seat.mean for seat in played]
    assert odds.tables(words_in("en"))[0].notes[0].startswith("Sampled from 30 deals")


def test_pages_offer_no_lesson_for_a_subclass(monkeypatch):
    monkeypatch.setitem(catalogue.all_games(), TwentyOne.name, TwentyOne)
    uncached = game_cards.__wrapped__(words_in("en"))
    assert [game["name"] for game in uncached if not game["hasLesson"]] == ["twenty-one"]
