"""Every event of every game is told, in both languages, and every bill is itemised."""

import json
import random
import re

import pytest
from support import CASES, READINGS, positions, random_match

import gamester
from gamester.scene import plain, scene, story
from gamester.words import words_in

ENGLISH, RUSSIAN = words_in("en"), words_in("ru")
# Events whose sentence is that of the event which always follows.
TOLD_BY_THE_NEXT = {"row", "turn", "peek", "offer", "draw"}


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_everything_is_told_and_nothing_stays_english(game, reading):
    rng = random.Random(f"story/{game}/{reading}")
    for _ in range(8):
        for match in positions(random_match(game, reading, rng), rng):
            if match.to_act and rng.random() > 0.1:
                continue
            view = match.view(rng.choice(match.to_act or [None]))
            lines, shown = story(view, RUSSIAN), scene(view, RUSSIAN)
            told = {place for line in lines for place in range(line.start, line.end)}
            for place, event in enumerate(view.events):
                assert place in told or (event.move or event.kind) in TOLD_BY_THE_NEXT, event
            said = [line.text for line in lines] + [shown.status, shown.prompt, shown.progress]
            said += [seat.note for seat in shown.seats] + [row.label for row in shown.rows]
            said += [action.label for action in shown.actions]
            said += [line.why for line in shown.bill.lines] if shown.bill else []
            assert not re.search("[A-Za-z{}]", " ".join(said).replace("Player", "")), said
            assert json.dumps(plain(shown))
            offered = [
                f"{action.move} {amount}" if action.least else action.move
                for action in shown.actions
                for amount in range(action.least or 0, (action.most or 0) + 1)
            ]
            assert sorted(offered) == sorted(view.legal_moves)


def bill(case, words=ENGLISH):
    lines = scene(gamester.replay(CASES / f"{case}.toml").view(None), words).bill.lines
    return [f"{line.payer} > {line.payee}: {line.amount}, {line.why}" for line in lines]


def test_bills_are_itemised():
    assert bill("manille-opera") == [
        "Boris > Anna: 104, 26 cards × 2 for being left with the manille × 2 for the opera"
    ]
    assert bill("manille-as-a-nine", RUSSIAN) == [
        "Boris > Anna: 100, 25 карт × 4 за выход манильей как девяткой"
    ]
    assert bill("speculant-worked-game") == [
        "everyone > the pot: 10 each, the ante",
        "Sergey > Igor: 15, for 10♦",
        "Andrey > Igor: 20, for K♦",
        "the others > the pot: 10 each, added for the Speculator; Sergey owns it and is exempt",
    ]


def test_an_undone_deal_is_billed_only_its_refunds():
    assert [line.split(", ")[1] for line in bill("speculant-closed")] == [
        "handed back from the pot"
    ] * 3
