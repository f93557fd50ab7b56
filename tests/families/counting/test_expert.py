"""The expert at One-and-Thirty, Bone Ace and Hannikin."""

from statistics import fmean, stdev

import pytest
from support import played

import gamester
from gamester.analysis.tally import Tally
from gamester.analysis.trial import Trial

EXPERT = gamester.bot("expert")
TWO = ("Anna", "Boris")


def assessed(match):
    return {each.move: each for each in EXPERT.assess(match.view(match.to_act[0]))}


def choice(match):
    return EXPERT.choose(match.view(match.to_act[0]))


def test_more_rivals_call_for_a_higher_total():
    assert choice(played("one-and-thirty", "KC QC 7C ...", players=2)) == "stick"
    assert choice(played("one-and-thirty", "KC QC 7C ...", players=8)) == "draw"


def test_the_reason_gives_the_true_chance_of_a_bust():
    # On 27 every five and higher busts: 33 of the 49 unseen cards.
    found = assessed(played("one-and-thirty", "KC QC 7C ...", players=2))
    assert str(found["stick"].reason).endswith("the next card takes you over 7 times in 10.")


def test_the_cards_seen_change_the_worth_of_a_draw():
    plenty = assessed(played("one-and-thirty", "KC QC 7C ...", players=TWO))
    scarce = assessed(
        played(
            "one-and-thirty",
            "4C 4D 4H KS KH KD ... 3C 4S 2C 3D 3H",
            *["Anna: draw"] * 5,
            players=TWO,
        )
    )
    assert scarce["stick"].value == pytest.approx(plenty["stick"].value)
    assert scarce["draw"].value < plenty["draw"].value - 0.2


def test_the_dealer_reads_how_many_cards_were_drawn():
    def worth_of_a_bust(pack, *annas_moves):
        match = played("one-and-thirty", pack, *annas_moves, "Boris: draw", players=TWO)
        return assessed(match)["stick"].value

    # Three cards cannot be over 31 or make it, while a fourth often does.
    assert worth_of_a_bust("KC QC JC KD QD JD ... KH", "Anna: stick") == 0
    assert worth_of_a_bust("KC QC 2C KD QD JD ... KH 7H", "Anna: draw", "Anna: stick") > 0.2


def test_with_open_busts_a_rival_who_is_still_in_must_be_beaten():
    moves = "Anna: draw", "Anna: stick"
    pack = "KC QC 2C KD QD 4D ... 7H"
    hidden, open_ = (
        assessed(played("one-and-thirty", pack, *moves, players=TWO, open_busts=busts))
        for busts in (False, True)
    )
    assert open_["stick"].value < 0.1 < 0.5 < hidden["stick"].value


def test_hannikins_answer_is_heard():
    def worth_of_sticking(first):
        match = played("hannikin", f"{first} 9D ... 5H", "Anna: draw", "Anna: stick", players=TWO)
        return assessed(match)["stick"].value

    # After "He cannot", a second card is far more often a bust.
    assert worth_of_sticking("9C") > worth_of_sticking("6C") + 0.5


def test_a_hitter_in_the_eldest_seat_is_certain():
    match = played("one-and-thirty", "KC QC JC ... AS", "Anna: draw")
    [only] = assessed(match).values()
    assert only.value == pytest.approx(6 + 2 * 2)
    assert str(only.reason) == "You have exactly 31, which wins every time."


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("one-and-thirty", {}),
        ("bone-ace", {"ace": 11}),
        ("hannikin", {"open_busts": True}),
    ],
)
def test_values_come_true_against_casual_players(game, options):
    surprises = []
    for seed in range(1200):
        match = gamester.new_match(game, players=3, seed=seed, **options)
        match.next_deal()
        casual = gamester.bot("casual", seed=seed)
        expected = None
        while match.to_act:
            seat = match.to_act[0]
            if seat != seed % 3:
                match.play(seat, casual.choose(match.view(seat)))
                continue
            best = EXPERT.assess(match.view(seat))[0]
            if expected is None:
                expected = match.balances[seat] + best.value
            match.play(seat, best.move)
        if expected is not None:
            surprises.append(match.balances[seed % 3] - expected)
    assert abs(fmean(surprises)) < 3 * stdev(surprises) / len(surprises) ** 0.5


@pytest.mark.parametrize("rival", ["stick-at-25", "stick-at-27", "stick-at-31", "casual"])
def test_it_gains_going_round_the_seats(rival):
    setup = gamester.new_match("one-and-thirty", players=4).setup
    tables = [Trial(setup, [rival] * s + ["expert"] + [rival] * (3 - s)) for s in range(4)]
    gain = Tally.of(
        sum(table.play(1, shuffle)[-1].balances[seat] for seat, table in enumerate(tables))
        for shuffle in range(500)
    ).estimate()
    assert gain.mean > gain.ci95
