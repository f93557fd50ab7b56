"""A pad that is told the outcomes of real deals keeps the same score as the match itself."""

import random
import statistics
from collections import Counter

import pytest
from pad_helpers import enter, outcome_of, taps_for
from support import READINGS, random_match, random_move

import gamester
from gamester.catalogue import find_game
from gamester.pad.display import pad_json
from gamester.pad.fields import ImpossibleOutcome
from gamester.pad.score_pad import ScorePad
from gamester.scene import scene
from gamester.words import words_in


def payments(deal):
    return Counter((e.seat, e.to, e.amount, e.reason) for e in deal.log if e.kind == "paid")


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_the_same_payments_balances_pot_points_dealer_and_end(game, reading):
    rng = random.Random(f"{game} {reading}")
    for _ in range(25):
        match = random_match(game, reading, rng, deals=4)
        pad = ScorePad(match.setup, match.dealer)
        while not match.over and match.deal_number < 8:
            match.next_deal()
            while match.to_act:
                match.play(*random_move(match, rng))
            enter(pad, outcome_of(match.deal))
            kept = pad.position
            assert payments(pad.rows[-1].paid) == payments(match.deal), match.record()
            assert (kept.opening, kept.over) == (match.next_opening(), match.over)
        words = words_in(rng.choice(["en", "ru"]))
        shown, real = pad_json(pad, words), scene(match.view(None), words)
        assert (shown["balances"], shown["bill"]["gains"]) == (match.balances, real.bill.gains)
        if match.over:
            assert (shown["end"]["winners"], shown["end"]["status"]) == (real.winners, real.status)
        if game not in ("comet", "speculant"):  # whose bills at a table name the cards
            assert shown["bill"]["lines"] == [line._asdict() for line in real.bill.lines]


@pytest.mark.parametrize(("game", "reading"), [pair for pair in READINGS if pair[0] != "minoru"])
def test_a_usual_deal_takes_under_ten_taps(game, reading):
    players = find_game(game).usual_players
    match = gamester.new_match(game, players=players, reading=reading, seed=1, deals=40)
    bot, taps = gamester.bot("casual", seed=1), []
    pad = ScorePad(match.setup, match.dealer)
    while not match.over:
        match.next_deal()
        while match.to_act:
            match.play(match.to_act[0], bot.choose(match.view(match.to_act[0])))
        taps.append(taps_for(enter(pad, outcome_of(match.deal))) + 1)  # and one to save
    assert statistics.median(taps) < 10


ODD_VALUES = [
    None,
    True,
    False,
    0,
    1,
    2,
    -1,
    31,
    10**30,
    1.0,
    "",
    "2",
    "²",
    "over",
    "pot",
    {},
    [[]],
]


def odd_value(field, players, rng):
    """Mostly what the field offers, so that the rules' own checks are reached."""
    if rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    match field["kind"]:
        case "flag":
            return rng.random() < 0.3
        case "players":
            return [odd_value(field["each"], players, rng) for _ in range(players)]
        case "items":
            return [odd_outcome(field["fields"], players, rng) for _ in range(rng.randrange(3))]
    return rng.choice([None, *(each["value"] for each in field["choices"])])


def odd_outcome(fields, players, rng):
    return {field["key"]: odd_value(field, players, rng) for field in fields}


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_any_entry_is_refused_or_leaves_the_chips_summing_to_zero(game, reading):
    rng, words, refused = random.Random(f"{game} {reading}"), words_in("ru"), 0
    for _ in range(15):
        match = random_match(game, reading, rng, players=rng.choice([2, 3]), deals=3)
        pad = ScorePad(match.setup, match.dealer)
        for _ in range(20):
            shown = pad_json(pad, words)
            assert sum(shown["balances"]) + shown["pot"] == 0
            if not shown["next"]:
                break
            try:
                enter(pad, odd_outcome(shown["next"]["fields"], len(match.players), rng))
            except ImpossibleOutcome as error:
                refused += bool(words.phrase(error.phrase))
    assert refused
