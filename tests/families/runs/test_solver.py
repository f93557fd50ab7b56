"""The solver against a search of every move through real matches."""

import itertools
import json
import random

import pytest
from support import played, run_gamester

import gamester
from gamester.bots.solver import solve
from gamester.core.cards import PACK, card
from gamester.core.setup import make_setup
from gamester.families.runs.solver.choices import Choice, best_choice, search_for
from gamester.families.runs.solver.search import Budget, OutOfBudget
from gamester.games.manille import Manille

MANILLE = [
    {"runs": runs, "manille_stops": stops} for runs in ("suit", "rank") for stops in (False, True)
]
COMET = [
    {"comet": comet, "after_comet": after, "settle": settle, "led_ace": led_ace, "ante": 3}
    for comet, after, settle, led_ace in itertools.product(
        ("must", "may", "free"), ("nine", "resume"), ("kings", "cards", "foster"), (False, True)
    )
]


def brute_force(match, seat, known):
    """What `seat` gains from here on, by the rules alone."""
    if not match.to_act:
        return 0
    deal, [mover] = match.deal, match.to_act
    unbroken = getattr(deal, "streak", 0) + len(deal.hands[deal.last_player or 0])
    may_make_opera = unbroken == len(match.setup.cards) // 2
    key = (*deal.held, mover, deal.needed, deal.passes, deal.last_player, may_make_opera)
    if key not in known:
        values = move_values(match, seat, known).values()
        known[key] = max(values) if mover == seat else min(values)
    return known[key]


def move_values(match, seat, known):
    values, [mover] = {}, match.to_act
    for move in match.legal_moves(mover):
        after = match.copy()
        after.play(mover, move)
        values[move] = after.balances[seat] - match.balances[seat] + brute_force(after, seat, known)
    return values


def ending(match, rng, cards_left, keep_nine):
    """Random play down to a few cards. False if somebody went out first."""
    while match.to_act and sum(map(len, match.deal.hands)) > cards_left:
        [seat] = match.to_act
        legal = match.legal_moves(seat)
        plain = [move for move in legal if move != "play 9D"]
        if keep_nine and not match.deal.needed:  # a lower diamond would force it out
            plain = [m for m in plain if m.card.suit != "D" or m.card.rank > 9] or plain
        match.play(seat, rng.choice(plain if keep_nine and plain else legal))
    return bool(match.to_act)


def endings(game, options, count, cards_left):
    rng = random.Random(str(options))
    while count:
        match = gamester.new_match(game, players=2, seed=rng.getrandbits(32), **options)
        match.next_deal()
        if ending(match, rng, cards_left, keep_nine=count % 3):
            count -= 1
            yield match, rng


def check_every_move_to_the_end(match, rng):
    known = {0: {}, 1: {}}
    search = search_for(match.setup, Budget())
    while match.to_act:
        [seat] = match.to_act
        expected = move_values(match, seat, known[seat])
        choices = [Choice(search, match, move) for move in expected]
        assert best_choice(choices).low == max(expected.values()), match.record()
        for choice in choices:
            choice.settle()
        assert {each.move: each.low for each in choices} == expected, match.record()
        match.play(seat, rng.choice(list(expected)))


@pytest.mark.parametrize("options", MANILLE, ids=str)
def test_manille_endings_agree_with_brute_force(options):
    for match, rng in endings("manille", options, 20, 12):
        check_every_move_to_the_end(match, rng)


@pytest.mark.parametrize("options", MANILLE, ids=str)
def test_whole_deals_of_a_short_pack_agree_with_brute_force(options):
    """Operas are all but absent from endings, and common here."""

    class ShortManille(Manille):
        @classmethod
        def cards(cls, setup):
            return map(card, ["7D", "8D", "9D", "10D", "8C", "9C", "10C", "JC", "QS", "KS"])

    rng = random.Random(1)
    for seed in range(25):
        match = gamester.Match(make_setup(ShortManille, 2, None, options), seed=seed)
        match.next_deal()
        check_every_move_to_the_end(match, rng)


@pytest.mark.parametrize("options", COMET, ids=str)
def test_comet_endings_agree_with_brute_force(options):
    for match, rng in endings("comet", options, 3, 10):
        check_every_move_to_the_end(match, rng)


def dealt(eldest, **options):
    """A two-handed match in which Anna leads, holding these cards."""
    hands = eldest, [card for card in PACK if card not in eldest]
    pack = [card for top in range(0, 26, 3) for hand in hands for card in hand[top : top + 3]]
    return played("manille", " ".join(map(str, pack)), players=("Anna", "Boris"), **options)


def test_an_opera_ending_on_the_manille_as_a_nine_is_found():
    match = dealt(list(PACK[:26]))
    assert solve(match).value == 26 * 2 * 4


def test_an_opera_is_still_open_to_a_player_who_has_not_played():
    # Anna's cards all lie under Boris's, so her first run gives him the lead for good.
    # The best that she can do is to shed seven diamonds, which also forces out the manille.
    match = dealt([card for card in PACK if card.rank < 7 or str(card) in ("7C", "7D")])
    assert solve(match).value == -(26 - 7) * 2


@pytest.mark.parametrize("options", MANILLE, ids=str)
def test_a_line_from_the_first_lead_replays_to_its_value(options):
    match = gamester.new_match("manille", players=2, seed=4, dealer=0, **options)
    match.next_deal()
    before = match.record()
    value, line, *_ = solve(match)
    assert match.record() == before
    for seat, move in line:
        match.play(seat, move)
    assert not match.to_act
    assert match.balances == [-value, value]


def test_a_search_stops_at_its_effort():
    match = gamester.new_match("manille", players=2, seed=1)
    match.next_deal()
    search = search_for(match.setup, Budget(100))
    with pytest.raises(OutOfBudget):
        best_choice([Choice(search, match, move) for move in match.legal_moves(0)])


def saved(match, tmp_path):
    path = tmp_path / "deal.toml"
    path.write_text(match.record(), "utf-8")
    return path


def test_the_command_prints_a_line_that_a_record_can_take(tmp_path):
    match, _ = next(endings("manille", {}, 1, 30))
    [seat] = match.to_act
    answer = json.loads(run_gamester("solve", saved(match, tmp_path), "--json").stdout)
    assert list(answer) == ["value", "line"]
    for move in answer["line"]:
        match.play(*move.split(": "))
    assert not match.to_act
    assert match.balances[seat] == answer["value"]


@pytest.mark.parametrize(
    ("language", "verdict", "run"),
    [
        ("en", "Anna is to move, and wins 208 chips.", "Anna: 10♦ J♦ Q♦ K♦"),
        ("ru", "Ходит Anna и выигрывает 208 фишек.", "Anna: 10♦ В♦ Д♦ К♦"),
    ],
)
def test_the_command_tells_the_runs(tmp_path, language, verdict, run):
    told = run_gamester("solve", saved(dealt(list(PACK[:26])), tmp_path), "--lang", language).stdout
    assert told.startswith(verdict)
    assert run in told


def test_the_command_refuses_what_it_cannot_solve(tmp_path):
    finished = dealt(list(PACK[:26]))
    for seat, move in solve(finished).line:
        finished.play(seat, move)
    for match, cause in (
        (played("comet", "...", players=2), "this game is comet"),
        (played("manille", "..."), "with 3 players"),
        (gamester.new_match("manille", players=2), "no deal has begun"),
        (finished, "the last deal is over"),
    ):
        result = run_gamester("solve", saved(match, tmp_path))
        assert (result.returncode, result.stdout) == (1, "")
        assert cause in result.stderr
