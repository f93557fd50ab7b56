"""Exchanging cards that a seat has not seen changes nothing in its view."""

import json
import pickle
import random

import pytest
from support import READINGS, played, positions, random_match

import gamester
from gamester.core.match import Match
from gamester.scene import scene, story
from gamester.words import words_in


def seen_by_the_rules(match, seat):
    """Worked out from the rules' text, not from the table's own record of who saw what."""
    deal, view = match.deal, match.view(None)
    seen = {move.card for _, move in deal.moves}
    if match.game == "minoru":
        packs = [deal.packs[0][5 * match.options["horse_cards"] :], *deal.packs[1:]]
        rows = sum(event.kind == "row" for event in view.events)
        return set([card for pack in packs for card in pack[: len(pack) // 5 * 5]][: 5 * rows])
    if match.game == "speculant":
        turns = sum(move == "turn" for _, move in deal.moves)
        trump = [deal.packs[0][3 * deal.count]] if match.options["trump"] == "turned" else []
        return {*deal.packs[0][:turns], *trump}
    shown = {event.seat for event in view.events if event.kind == "shown"} | {seat}
    for owner, hand in enumerate(deal.hands):
        seen.update(hand if owner in shown else hand[2:3] if match.game == "bone-ace" else ())
    return seen


def with_exchange(match, one, other):
    """The same moves on a pack with two cards exchanged, or None if they are no longer legal."""
    swap = {one: other, other: one}
    packs = [tuple(swap.get(card, card) for card in pack) for pack in match.deal.packs]
    clone = Match.starting_at(match.setup, match.deal.opening, packs, None)
    try:
        for seat, move in match.deal.moves:
            clone.play(seat, move)
    except gamester.GamesterError:
        return None
    return clone


def announcements(match):
    """What the rules say aloud about hidden cards: answers, turns, hands shown, and the bill."""
    aloud = {"answered", "blocked", "shown", "paid"}
    return match.to_act, [event for event in match.view(None).events if event.kind in aloud]


def shown_to(match, seat):
    view, words = match.view(seat), words_in("en")
    return view, json.dumps(view.to_json()), scene(view, words), story(view, words)


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_exchanging_unseen_cards_changes_nothing(game, reading):
    rng = random.Random(f"secrecy/{game}/{reading}")
    compared = set()
    for number in range(12):
        start = random_match(game, reading, rng, house_rules=number > 2, players=2 + number % 4)
        for match in positions(start, rng, most_deals=2):
            if len(match.deal.moves) > 3 and match.to_act and rng.random() > 0.12:
                continue
            for seat in None, *range(len(match.players)):
                seen = seen_by_the_rules(match, seat)
                unseen = [card for card in match.setup.cards if card not in seen]
                held = [card for hand in match.deal.hands for card in hand if card not in seen]
                if len(unseen) < 2:
                    continue
                clone = with_exchange(match, rng.choice(held or unseen), rng.choice(unseen))
                if clone and announcements(clone) == announcements(match):
                    assert shown_to(clone, seat) == shown_to(match, seat)
                    compared.add(seat)
    assert compared == {None, 0, 1, 2, 3, 4}


def test_a_view_carries_neither_the_seed_nor_the_match():
    one, other = (
        played("one-and-thirty", f"KC QC 5C {rest}", seed=seed)
        for rest, seed in (("2H 3H 4H ...", 1), ("9S 8S 7S ... 2H", 2))
    )
    assert pickle.dumps(one.view(0)) == pickle.dumps(other.view(0))
    assert one.view(0).sample(random.Random(5)).record() == (
        other.view(0).sample(random.Random(5)).record()
    )


def test_a_refusal_does_not_tell_another_seats_moves():
    match = played("manille", "...")
    with pytest.raises(gamester.IllegalMove) as refusal:
        match.play("Boris", "play AC")
    assert refusal.value.message == "Boris may not move now. Waiting for: Anna."


def test_changing_a_view_does_not_change_the_match():
    match = played("manille", "...")
    before = match.view(0).to_json()
    view = match.view(0)
    for part in view.hands[0], view.events, view.legal_moves, view.balances, view.options:
        part.clear()
    assert match.view(0).to_json() == before
