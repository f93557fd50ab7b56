"""Dealing given hands, from Python."""

import pickle
import random

import pytest
from support import READINGS, random_match, random_move

import gamester
from gamester.core.cards import PACK, card
from gamester.core.hands import deal_layout, stack_pack
from gamester.core.setup import make_setup
from gamester.games import Game, move

PLAYERS = ("Anna", "Boris", "Clara")


def dealt(game, hands, trump=None, players=PLAYERS, **options):
    match = gamester.new_match(game, players=players, **options)
    match.next_deal(hands=hands, trump=trump)
    return match


def held(match):
    return [" ".join(map(str, hand)) for hand in match.deal.hands]


@pytest.mark.parametrize(
    ("game", "players", "options", "size"),
    [
        ("minoru", 6, {}, 0),
        ("speculant", 10, {}, 3),
        ("one-and-thirty", 8, {}, 3),
        ("bone-ace", 2, {}, 3),
        ("hannikin", 4, {}, 1),
        *[("manille", count, {}, size) for count, size in ((2, 26), (3, 17), (4, 13), (5, 10))],
        ("comet", 5, {}, 10),
        ("comet", 5, {"reading": "foster"}, 9),
    ],
)
def test_hand_sizes(game, players, options, size):
    setup = gamester.new_match(game, players=players, **options).setup
    assert deal_layout(setup, 0).hand_sizes == [size] * players


@pytest.mark.parametrize(
    "hands",
    [
        {"anna ": "10♦, 6б", "CLARA": "AC ..."},
        {2: "AC", 0: ["10D", card("6D")]},
        ["10D 6D", "", "AC"],
    ],
)
def test_short_hands_are_filled_one_by_one_from_eldest(hands):
    assert held(dealt("speculant", hands)) == ["10D 6D 6C", "7C 8C 9C", "AC 10C JC"]
    assert held(dealt("speculant", hands, dealer=0)) == ["10D 6D JC", "6C 7C 8C", "AC 9C 10C"]


@pytest.mark.parametrize(("trump", "turned"), [("6C", "6C"), (None, "KC")])
def test_the_turned_trump_is_given_or_follows_the_filled_hands(trump, turned):
    match = dealt("speculant", {"Anna": "AS"}, trump, reading="turned-trump")
    assert match.deal.laid == [card(turned)]
    assert held(match)[0] == ("AS AC 7C" if trump else "AS AC 6C")


def test_the_third_card_is_the_bones():
    match = dealt("bone-ace", {"Anna": "AD 2H 3H", "Boris": "4H 5H KS 6H"})
    assert match.balances == [-2, 1, -2]


@pytest.mark.parametrize(
    ("draws", "expected"),
    [
        ((2, 1, 0), ["2H 3H 4H", "2D 5D", "2S"]),
        ((0, 1, 0), ["2H", "2D 5D", "2S"]),
        ((1, 0, 1), ["2H 3H", "2D", "2S KS"]),
        ((3, 2, 1), ["2H 3H 4H KS", "2D 5D QS", "2S JS"]),
    ],
)
def test_each_player_draws_their_own_cards_whatever_the_others_do(draws, expected):
    match = dealt("hannikin", ["2H 3H 4H", "2D 5D", "2S"])
    for seat, count in enumerate(draws):
        for each in ["draw"] * count + ["stick"]:
            match = pickle.loads(pickle.dumps(match.copy()))
            match.play(seat, each)
    assert held(match) == held(gamester.replay(match.record())) == expected


def test_a_record_saved_between_turns_keeps_the_next_players_draws():
    match = dealt("hannikin", ["2H 3H 4H", "2D 5D", "2S"])
    match.play("Anna", "stick")
    resumed = gamester.replay(match.record())
    resumed.play("Boris", "draw")
    assert held(resumed)[1] == "2D 5D"


def test_the_rest_may_come_in_another_order():
    setup = gamester.new_match("hannikin", players=3).setup
    pack = stack_pack(setup, 2, {1: "KS"}, rest=PACK[::-1]).pack
    assert [str(each) for each in pack[:4]] == ["QS", "KS", "JS", "10S"]


@pytest.mark.parametrize(
    ("game", "arguments", "code", "hint"),
    [
        ("minoru", {"hands": {}}, "bad_hands", "Nobody holds cards"),
        ("speculant", {"hands": {"Ana": "AS"}}, "unknown_player", "“Anna”"),
        ("speculant", {"hands": ["", "", "", ""]}, "unknown_player", "no seat 3"),
        ("speculant", {"hands": {"Anna": "AS", "ANNA": "KS"}}, "bad_hands", "already"),
        ("speculant", {"hands": {"Anna": "AS KS QS JS"}}, "bad_hands", "Anna: Too many cards: 4"),
        ("speculant", {"hands": ["AS", "Тп"]}, "repeated_card", "Boris: AS is given twice"),
        ("speculant", {"hands": ["2S"]}, "foreign_card", "2S"),
        ("comet", {"hands": ["8D"]}, "foreign_card", "8D"),
        ("speculant", {"hands": ["1S"]}, "bad_card", "“1S”"),
        ("speculant", {"hands": [[7]]}, "bad_hands", "must be text"),
        ("speculant", {"hands": ["AS ... KS"]}, "bad_hands", "only at the end"),
        ("speculant", {"hands": "AS KS"}, "bad_hands", "by name"),
        ("speculant", {"hands": {}, "trump": "7H"}, "bad_hands", "no card is turned"),
        ("speculant", {"hands": {}, "pack": "..."}, "bad_record", "not both"),
        ("speculant", {"trump": "7H"}, "bad_record", "beside “hands”"),
        ("hannikin", {"hands": [PACK[1:]]}, "bad_hands", "left to deal: Clara"),
    ],
)
def test_refused_hands_change_nothing(game, arguments, code, hint):
    match = gamester.new_match(game, players=PLAYERS)
    with pytest.raises(gamester.BadRecord, match=hint) as refusal:
        match.next_deal(**arguments)
    assert (refusal.value.code, match.deal_number, match.pot) == (code, 0, 0)


@pytest.mark.parametrize(
    ("trump", "code"),
    [("AS", "repeated_card"), ("2H", "foreign_card"), ("7H 8H", "bad_hands"), ("", "bad_hands")],
)
def test_refused_trumps(trump, code):
    with pytest.raises(gamester.BadRecord) as refusal:
        dealt("speculant", ["AS"], trump, reading="turned-trump")
    assert refusal.value.code == code


def test_a_game_whose_deal_depends_on_its_cards_refuses_hands():
    class RedGoesLeft(Game):
        name, players, verbs = "red-goes-left", range(2, 3), ("pass",)

        def start(self):
            for each in self.take(2):
                self.give(each.suit in "DH", [each])
            self.ask(0)

        def legal(self, seat):
            return [move("pass")]

        def apply(self, seat, move):
            self.end()

    with pytest.raises(gamester.BadRecord, match="depends on the cards"):
        gamester.Match(make_setup(RedGoesLeft, 2)).next_deal(hands=["AH"])


@pytest.mark.parametrize(("game", "reading"), [each for each in READINGS if each[0] != "minoru"])
def test_any_play_from_given_hands_replays_from_its_record(game, reading):
    rng = random.Random(f"{game} {reading}")
    for _ in range(10):
        match = random_match(game, reading, rng)
        layout = deal_layout(match.setup, match.next_dealer)
        cards = rng.sample(match.setup.cards, len(match.setup.cards))
        sizes = [rng.randint(0, size + 3 * layout.draws) for size in layout.hand_sizes]
        hands = [[cards.pop() for _ in range(size)] for size in sizes]
        match.next_deal(hands=hands)
        for given, size, hand in zip(hands, layout.hand_sizes, match.deal.hands, strict=True):
            assert set(given[:size]) <= set(hand)
        while match.to_act:
            match.play(*random_move(match, rng))
        assert gamester.replay(match.record()).open_view() == match.open_view()
