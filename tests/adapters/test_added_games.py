"""Games from outside the package, in both adapters."""

import random
import runpy

import numpy as np
import pyspiel
import pytest
from encoding_helpers import cards
from pettingzoo.test import api_test, seed_test
from support import ROOT, positions

import gamester
from gamester.adapters.encoding import encoding_for
from gamester.catalogue import all_games
from gamester.core.match import Match
from gamester.core.setup import make_setup
from gamester.games import PACK, Choice, Game, amount_moves, move
from gamester.games._counting import Counting
from gamester.openspiel import _register
from gamester.pettingzoo import env

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

HighCard = runpy.run_path(ROOT / "examples" / "high-card" / "high_card" / "__init__.py")["HighCard"]


class Tricks(Game):
    """Moves with cards, points and no chips, and a deal that can be void as it is dealt."""

    name = "tricks"
    players = range(3, 4)
    verbs = ("play",)
    house_rules = (Choice("redeal", ("never", 13)),)
    readings = {"standard": {"redeal": 13}}
    scores_points = True

    def start(self):
        for seat in self.from_eldest():
            self.give(seat, self.take(2))
        [turned] = self.turn_up(1, "trump")
        if turned.rank == self.setup.options["redeal"]:
            self.end(void=True)
        else:
            self.ask(self.eldest)

    def legal(self, seat):
        return [move("play", card=card) for card in self.hands[seat]]

    def apply(self, seat, move):
        self.lay(seat, move.card)
        if seat == self.dealer:
            ranks = [card.rank for card in self.laid[-3:]]
            self.points[self.from_eldest()[ranks.index(max(ranks))]] += 1
            self.tell("trick", ranks=ranks)
        self.ask((seat + 1) % self.count) if any(self.hands) else self.end()


class Guess(Game):
    """Moves with targets and amounts, reshuffles in mid-deal, and chips left in the pot."""

    name = "guess"
    players = range(2, 4)
    verbs = ("bet",)
    reshuffles = True

    @classmethod
    def possible_moves(cls, setup):
        return *amount_moves("bet", 3, "low"), *amount_moves("bet", 3, "high")

    @classmethod
    def guess_packs(cls, view, rng):
        turned = [event.cards[0] for event in view.events if event.kind == "turned"]
        packs = [(card, *(other for other in PACK if other != card)) for card in turned]
        return [*packs, PACK] if view.to_act else packs

    def start(self):
        self.ask(self.eldest)

    def legal(self, seat):
        return Guess.possible_moves(self.setup)

    def apply(self, seat, move):
        [turned] = self.turn_up(1, "turned")
        if (turned.rank > 7) != (move.target == "high"):
            self.pay(seat, None, move.amount, "lost")
        if seat == self.dealer:
            self.end()
        else:
            self.reshuffle()
            self.ask((seat + 1) % self.count)


class UnlistedGuess(Guess):
    name = "unlisted-guess"
    possible_moves = Game.possible_moves


class ShortGuess(Guess):
    name = "short-guess"

    @classmethod
    def max_moves(cls, setup):
        return 1


class CheapHighCard(HighCard):
    name = "cheap-high-card"

    @classmethod
    def max_reward(cls, setup):
        return 1


class TwentyOne(Counting):
    name = "twenty-one"
    target = 21
    cards_each = 2


ADDED = HighCard, Tricks, Guess, TwentyOne
each_game = pytest.mark.parametrize("game", ADDED, ids=lambda game: game.name)


@pytest.fixture(scope="module", autouse=True)
def installed():
    games = *ADDED, UnlistedGuess, ShortGuess, CheapHighCard
    with pytest.MonkeyPatch.context() as patch:
        for game in games:
            patch.setitem(all_games(), game.name, game)
            _register(game)
        yield


def load(game, **parameters):
    return pyspiel.load_game("gamester_" + game.name.replace("-", "_"), parameters)


def play_out(state, rng):
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def dealt(game, pack, *moves):
    match = Match(make_setup(game, 3))
    match.next_deal(pack)
    for each in moves:
        match.play(match.to_act[0], each)
    return match


def observation(match, seat):
    return encoding_for(match.setup).observation(match.view(seat))


@each_game
def test_pettingzoo_s_own_tests_pass(game):
    api_test(env(game.name), num_cycles=200)
    seed_test(lambda: env(game.name), num_cycles=50)


@each_game
def test_openspiel_s_own_test_passes(game):
    # The classes of this file cannot be pickled by name. test_eighth_game.py serializes one.
    pyspiel.random_sim_test(load(game), num_sims=5, serialize=False, verbose=False)


@each_game
def test_a_resampled_state_looks_the_same_to_its_player(game):
    rng = random.Random(1)
    for _ in range(3):
        state = load(game).new_initial_state()
        while not state.is_terminal():
            if not state.is_chance_node():
                other = state.resample_from_infostate(1, rng.random)
                assert other.information_state_string(1) == state.information_state_string(1)
                assert other.observation_tensor(1) == state.observation_tensor(1)
                assert other.history() != state.history() or game is Guess
            state.apply_action(rng.choice(state.legal_actions()))


def test_a_card_changes_only_the_observations_of_those_who_saw_it():
    def differ(one, other, *moves):
        matches = dealt(HighCard, one, *moves), dealt(HighCard, other, *moves)
        pairs = [[observation(match, seat) for match in matches] for seat in (0, 1, 2, None)]
        return [not np.array_equal(*pair) for pair in pairs]

    assert differ("AS 2S 3S 4S", "AS KH 3S 4S") == [False, True, False, False]
    assert differ("AS 2S 3S 4S", "AS 2S 3S KH") == [False] * 4
    assert differ("AS 2S 3S 4S", "AS 2S 3S KH", "exchange") == [True, False, False, False]
    assert differ("AS 2S 3S 4S", "KH 2S 3S 4S", "exchange") == [True] * 4


@pytest.mark.parametrize("game", [HighCard, Tricks])
def test_no_part_marks_a_card_that_the_seat_has_not_seen(game):
    match = Match(make_setup(game, 3), seed=2)
    encoding = encoding_for(match.setup)
    for _ in positions(match, random.Random(2)):
        for seat in range(3):
            parts = encoding.parts(encoding.observation(match.view(seat)))
            rows = np.vstack([part for part in parts.values() if part.shape[-1] == len(PACK)])
            marked = sum(PACK[place].bit for place in np.flatnonzero(rows.any(axis=0)))
            assert marked == match.deal.seen_by_all | match.deal.seen_by[seat]


def test_the_default_encoding_says_what_has_happened():
    match = dealt(HighCard, "AS 2S 3S 4S", "exchange")
    encoding = encoding_for(match.setup)
    parts = encoding.parts(observation(match, 1))
    assert encoding.moves[:3] == ("keep", "exchange", "keep AC")
    assert len(encoding.moves) == 2 + 2 * 52
    assert list(parts) == [
        *("seat", "to_act", "dealer", "sizes", "balances", "points", "cards", "event_cards"),
        *("table_cards", "laid", "last_laid", "last_move", "verbs", "stock", "pot"),
    ]
    assert [cards(hand) for hand in parts["cards"]] == ["", "2S", ""]
    assert [cards(hand) for hand in parts["event_cards"]] == ["AS", "2S", ""]
    assert cards(parts["laid"]) == cards(parts["last_laid"]) == "AS"
    assert np.argwhere(parts["last_move"]).tolist() == [[0, 1]]
    assert parts["verbs"].tolist() == [[0, 0.5], [0, 0], [0, 0]]
    figures = parts["balances"][0], parts["pot"][0], parts["stock"][0]
    assert figures == pytest.approx((5 / 11, 8 / 13, 48 / 52))


def test_rewards_are_chips_or_points_less_their_mean():
    def rewards(match):
        return encoding_for(match.setup).rewards(match)

    assert rewards(dealt(HighCard, "2S AS 3S", *["keep"] * 3)) == [-1, 2, -1]
    plays = [f"play {card}" for card in ("KS", "2S", "3S", "KH", "2H", "3H")]
    tricks = dealt(Tricks, "KS KH 2S 2H 3S 3H 4S", *plays)
    assert rewards(tricks) == pytest.approx([4 / 3, -2 / 3, -2 / 3])
    guess = Match(make_setup(Guess, 2))
    guess.next_deal("AS", ["AS"])
    guess.play(0, "bet high 2")
    guess.play(1, "bet low 1")
    assert (guess.balances, rewards(guess)) == ([-2, 0], [-1, 1])


def test_a_seat_recalls_only_its_own_hand_from_a_void_deal():
    state = load(Tricks).new_initial_state()
    for card in (*PACK[6:], *PACK[:6], *PACK):  # the first deal turns up the king of clubs
        state.apply_action(card)
    assert state.view(0).deal_number == 2
    assert ["7C 8C" in state.information_state_string(seat) for seat in (0, 1)] == [True, False]


def test_pettingzoo_deals_again_after_a_void_deal():
    game_env, numbers = env("tricks"), set()
    for seed in range(50):
        game_env.reset(seed=seed)
        assert game_env.view(game_env.agent_selection).legal_moves
        numbers.add(game_env.view("player_0").deal_number)
    assert max(numbers) > 1


def test_a_choice_of_words_and_numbers_is_a_text_parameter():
    for text, value in ("never", "never"), ("13", 13):
        assert load(Tricks, redeal=text).new_initial_state().view(0).options["redeal"] == value


def test_a_subclass_gets_its_family_s_encoding():
    game_env = env("twenty-one")
    assert (game_env.moves, game_env.layout["total"]) == (("stick", "draw"), (23,))


def test_a_move_with_no_action_is_named_with_the_remedy():
    game_env = env("unlisted-guess")
    game_env.reset(seed=1)
    with pytest.raises(gamester.BadOption, match=r"“bet low 1” in unlisted-guess.*possible_moves"):
        game_env.last()


@pytest.mark.parametrize(
    ("game", "remedy"),
    [(UnlistedGuess, "possible_moves"), (ShortGuess, "max_moves"), (CheapHighCard, "max_reward")],
)
def test_openspiel_names_the_method_that_a_game_needs(game, remedy):
    with pytest.raises(gamester.BadOption, match=remedy):
        play_out(load(game).new_initial_state(), random.Random(1)).returns()
