"""The Python interface: seeds, refusals and their codes."""

import pickle
import random

import numpy
import pytest
from support import played, positions

import gamester


def packs(seed, play_seed):
    match = gamester.new_match("minoru", players=3, seed=seed, steps=[12] * 5, deals=3)
    found = {}
    for _ in positions(match, random.Random(play_seed)):
        random.random()
        found[match.deal_number] = match.copy().deal.packs
    return found


def test_the_seed_and_the_deal_number_fix_the_pack_and_its_reshuffles():
    first = packs(7, play_seed=1)
    assert all(len(deal) > 2 for deal in first.values())
    assert first == packs(7, play_seed=2)
    assert first != packs(-7, play_seed=1)
    assert len({deal[0] for deal in first.values()}) == 3


def test_without_a_seed_shuffles_ignore_the_random_module():
    records = set()
    for _ in range(2):
        random.seed(1)
        records.add(played("manille", None).record())
    assert len(records) == 2


@pytest.mark.parametrize(
    ("game", "arguments", "code", "hint"),
    [
        ("manile", {}, "unknown_game", "Did you mean “manille”?"),
        ("comet", {"reading": "forster"}, "unknown_reading", "Did you mean “foster”?"),
        ("comet", {"anti": 3}, "unknown_option", "Did you mean “ante”?"),
        ("comet", {"ante": 0}, "bad_option", "from 1 to 100, not 0"),
        ("comet", {"ante": True}, "bad_option", "not true"),
        ("comet", {"ante": 2.0}, "bad_option", "not 2.0"),
        ("comet", {"ante": "2"}, "bad_option", "the text “2”"),
        ("comet", {"led_ace": 1}, "bad_option", "true or false"),
        ("comet", {"settle": "king"}, "bad_option", "Did you mean “kings”?"),
        ("comet", {"deals": 10_001}, "bad_option", "1 to 10000"),
        ("hannikin", {"ace": True}, "bad_option", "one of 1, 11"),
        ("hannikin", {"ace": [1]}, "bad_option", "one of 1, 11"),
        ("hannikin", {"bone": "half"}, "unknown_option", "no option “bone”"),
        ("bone-ace", {"stake": 3}, "bad_option", "must be even"),
        ("minoru", {"steps": [2, 3, 2, 4]}, "bad_option", "5 whole numbers"),
        ("manille", {"players": 6}, "bad_players", "2 to 5 players, not 6"),
        ("manille", {"players": 10**9}, "bad_players", "2 to 5 players"),
        ("manille", {"players": "AB"}, "bad_players", "a list of names"),
        ("manille", {"players": ["Anna", " ANNA"]}, "bad_players", "Two players"),
        ("manille", {"players": ["Anna", " "]}, "bad_players", "empty"),
        ("manille", {"players": ["Anna", "\x1b[2J"]}, "bad_players", "\\x1b[2J"),
        ("manille", {"dealer": 3}, "unknown_player", "0 to 2"),
        ("manille", {"seed": "x"}, "bad_option", "whole number"),
    ],
)
def test_a_bad_match_is_refused_with_its_cause(game, arguments, code, hint):
    with pytest.raises(gamester.BadOption) as refusal:
        gamester.new_match(game, **{"players": 3} | arguments)
    assert refusal.value.code == code
    assert hint in refusal.value.message
    assert repr(refusal.value.message) in repr(refusal.value)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == refusal.value.message


def test_numpy_whole_numbers_are_numbers():
    one, three = numpy.int64(1), numpy.int64(3)
    match = played("hannikin", None, players=three, seed=one, dealer=one, stake=three, ace=one)
    match.play(numpy.int64(2), "stick")
    same = played("hannikin", None, "Player 3: stick", players=3, seed=1, dealer=1, stake=3)
    assert match.record() == same.record()


def test_names_and_moves_are_matched_whatever_their_case_and_spacing():
    match = played(" Bone  Ace", "...", "  ANNA:  Stick ", reading="WILLUGHBY", bone_ace="т♦")
    assert (match.game, match.reading, match.options["bone_ace"]) == ("bone-ace", "willughby", "AD")
    assert "Anna: bet red-7 3" in played("minoru", "...", "anna: BET  Red–7\u00a003").record()


def test_each_phase_refuses_what_belongs_to_another():
    def code(call, *arguments):
        with pytest.raises(gamester.GamesterError) as refusal:
            call(*arguments)
        return type(refusal.value).__name__, refusal.value.code

    match = gamester.new_match("hannikin", players=2, deals=1)
    assert (match.to_act, match.legal_moves(0), match.view(0).hand) == ([], [], [])
    assert code(match.play, 0, "draw") == ("WrongPhase", "between_deals")
    match.next_deal()
    assert code(match.next_deal) == ("WrongPhase", "deal_unfinished")
    assert code(match.play, 1, "draw") == ("IllegalMove", "illegal_move")
    assert code(match.play, 0, "dance") == ("IllegalMove", "unreadable_move")
    assert code(match.play, -1, "draw") == ("IllegalMove", "unknown_player")
    assert code(match.view, -1) == ("BadOption", "unknown_player")
    match.play(0, "stick")
    match.play(1, "stick")
    record = match.record()
    match.close()
    assert match.record() == record
    assert code(match.next_deal) == code(match.play, 0, "draw") == ("WrongPhase", "match_over")


def test_moves_that_were_legal_a_move_ago_are_checked_again():
    match = played("one-and-thirty", "KC QC JC ... KS")
    draw, _ = match.legal_moves(0)
    match.play(0, draw)
    with pytest.raises(gamester.IllegalMove, match="Legal moves: stick"):
        match.play(0, draw)


def test_asking_for_the_legal_moves_excuses_no_later_check():
    match = played("one-and-thirty", "...")
    draw, _ = match.legal_moves(0)
    for seat in False, 0.0, None:
        with pytest.raises(gamester.IllegalMove, match="no seat"):
            match.play(seat, draw)
    match.close()
    with pytest.raises(gamester.WrongPhase):
        match.play(0, draw)


def test_a_move_made_from_its_text_is_that_move():
    match = played("one-and-thirty", "...")
    match.play(0, gamester.Move("stick"))
    assert (match.to_act, len(match.view(0).hand)) == ([1], 3)


def test_an_unfinished_deal_can_be_left_out_of_the_record():
    match = played("hannikin", "...", "Anna: stick", "Boris: stick", "Clara: stick")
    finished = match.record()
    match.next_deal()
    assert match.record(finished_only=True) == finished != match.record()


def test_a_deal_undone_by_closing_is_unfinished_and_the_record_ends_the_same_without_it():
    match = played("speculant", "KS ...", "Anna: turn")  # void, and its pot is left
    match.next_deal()
    match.close()
    record = match.record(finished_only=True)
    assert (record.count("[[deal]]"), match.record().count("[[deal]]")) == (1, 2)
    replayed = gamester.replay(record)
    assert (replayed.over, replayed.balances, replayed.pot) == (True, match.balances, match.pot)
