"""What the scene says of leads and stops, held against the rules themselves."""

import random

import pytest

import gamester
from gamester.scene import scene
from gamester.words import words_in

NAMES = ["Anna", "Boris", "Clara"]


def particulars(match, seat, language="en"):
    return scene(match.view(seat), words_in(language)).particulars


def dealt(game, pack, **options):
    match = gamester.new_match(game, players=NAMES, dealer="Clara", **options)
    match.next_deal(pack)
    return match


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("manille", {}),
        ("manille", {"runs": "rank"}),
        ("manille", {"manille_stops": True}),
        ("comet", {}),
        ("comet", {"reading": "free-comet"}),
        ("comet", {"reading": "foster"}),
    ],
)
def test_each_lead_goes_as_far_as_the_scene_says(game, options):
    rng = random.Random(1)
    for seed in range(3):
        match = gamester.new_match(game, players=NAMES, seed=seed, **options)
        match.next_deal()
        while match.to_act:
            [seat] = match.to_act
            shown = particulars(match, seat)
            assert bool(shown["leads"]) == (not match.view(seat).facts.needed)
            for lead in shown["leads"].values():
                check_lead(match.copy(), seat, lead, shown["stops"])
            match.play(seat, rng.choice(match.legal_moves(seat)))


def check_lead(match, seat, lead, stops):
    for name in lead["cards"]:
        before = match.view(seat)
        match.play(seat, f"play {name}")  # refused unless the turn has stayed, and the card follows
    view = match.view(seat)
    if not view.to_act:
        return
    if before.facts.needed and name not in map(str, before.facts.needed):
        assert before.legal_moves == ["play 9D"]
        return
    live = [card for card in view.facts.needed if card in view.setup.cards]
    wanted = [str(card) for card in live if card not in view.laid]
    assert lead["wanted"] == wanted
    assert not set(wanted) & set(map(str, view.hand))
    assert (name in stops) == (not wanted)
    assert not view.facts.needed or "pass" in view.legal_moves


def test_an_onlooker_is_told_of_no_lead_and_no_stop():
    shown = particulars(dealt("manille", "JC QC KC ..."), None)
    assert (shown["leads"], shown["stops"]) == ({}, [])


@pytest.mark.parametrize(
    ("lead", "runs", "language", "label"),
    [
        ("4D", "suit", "en", "5♦"),
        ("QC", "suit", "ru", "К♣"),
        ("4D", "rank", "en", "5"),
        ("8D", "suit", "en", None),
    ],
)
def test_the_manille_is_labelled_with_what_it_stands_for(lead, runs, language, label):
    match = dealt("manille", f"{lead} 9D 2C ...", runs=runs)
    match.play(0, f"play {lead}")
    match.play(0, "play 9D")
    assert particulars(match, None, language)["stands_for"] == label
