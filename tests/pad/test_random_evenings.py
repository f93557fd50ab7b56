"""Whatever happens on a pad, each total is the sum of that person's bills, and transfers square."""

import random
from collections import Counter

import pytest
from in_process import app_in, ok
from pad_helpers import PadKeeper

from gamester.pad.state import PadState

NAMES = ["Anna", "Boris", "Clara", "Denis", "Вера"]  # so few that namesakes are common
GAMES = {"hannikin": "stake", "speculant": "ante", "manille": "target", "minoru": "bank_term"}


def an_outcome(lineup, rng):
    seats = range(len(lineup["people"]))
    one, other = rng.sample(seats, 2)
    sale = {"seller": one, "buyer": other, "price": rng.randint(1, 9)}
    return {
        "hannikin": {"totals": [rng.randint(10, 13) for _ in seats]},
        "speculant": {"sales": [sale], rng.choice(["winner", "speculator"]): one},
        "manille": {"winner": one, "cards_left": [None if s == one else 4 for s in seats]},
        "minoru": {"bets": [{"seat": one, "on": "red-7", "stake": 2}], "winners": "red-7"},
    }[lineup["rules"]["game"]]


def go_on(keeper, pad, id, rng):
    """Something that must leave every earlier deal as it was. It may be refused."""
    people = range(len(pad["names"]))
    match rng.choice(["deal"] * 4 + ["players", "players", "rules", "rename", "settle", "undo"]):
        case "deal":
            outcome = an_outcome(pad["lineups"][-1], rng)
            return keeper.change("enter", id=id, outcome=outcome, annulled=rng.random() < 0.1)
        case "players":
            newcomers = rng.sample(NAMES, rng.randrange(2))
            chairs = rng.sample(people, rng.randint(2, 3)) + [len(people)] * len(newcomers)
            return keeper.seat(chairs, newcomers, chairs[: rng.randrange(2)])
        case "rules":
            game = rng.choice([*GAMES])
            return keeper.play(game, **{GAMES[game]: rng.randint(1, 9)})
        case "rename":
            return keeper.ui("pad/rename", person=rng.choice(people), name=rng.choice(NAMES))
        case "settle" if reckonings := pad["settling"]["reckonings"]:
            return keeper.ui("pad/settle", mark=rng.choice(reckonings)["mark"])
        case "undo" if undo := pad["settling"]["undo"]:
            return keeper.ui("pad/unsettle", id=undo["id"])
    return None


def a_correction(pad, id, rng):
    deal = rng.choice(pad["deals"])
    lineup = pad["lineups"][deal["lineup"]]
    entered = {"outcome": an_outcome(lineup, rng), "dealer": rng.randrange(len(lineup["people"]))}
    rules = {key: lineup["rules"][key] for key in ("reading", "options")}
    people = rng.sample(range(len(pad["names"])), len(lineup["people"]))
    return rng.choice(
        [
            ("enter", {"id": deal["id"], **entered}),
            ("enter", {"id": deal["id"], "annulled": True}),
            ("enter", {"id": id, rng.choice(["before", "after"]): deal["id"], **entered}),
            ("remove", {"id": deal["id"], "removed": not deal["removed"]}),
            ("correct-lineup", {"id": deal["id"], "people": people, **rules}),
        ]
    )


def by_person(pad):
    return {
        deal["id"]: dict(zip(pad["lineups"][deal["lineup"]]["people"], deal["gains"], strict=True))
        for deal in pad["deals"]
        if deal["gains"]
    }


def moved(lines):
    chips = Counter()
    for line in lines:
        amount = int("".join(filter(str.isdigit, line["chips"])))
        chips.update({line["payee"]: amount, line["payer"]: -amount})
    return chips


def note_marks(marked, before, pad):
    """What changed hands at each mark that stands: the transfers that left the screen with it."""
    last = (pad["settling"]["undo"] or {"id": 0})["id"]
    for id in [id for id in marked if id > last]:
        del marked[id]
    if last and last not in marked:
        left = [each["mark"] for each in pad["settling"]["reckonings"]]
        [gone] = [each for each in before["settling"]["reckonings"] if each["mark"] not in left]
        chips = moved(gone["settlement"]["lines"])
        marked[last] = {before["labels"].index(name): amount for name, amount in chips.items()}


@pytest.mark.parametrize("seed", range(4))
def test_totals_are_the_sums_of_bills_and_the_transfers_square(tmp_path, seed):
    rng, marked = random.Random(seed), {}
    with app_in(tmp_path) as app:
        keeper = PadKeeper.open(app, rng.choice([*GAMES]))
        for step in range(70):
            app.wait(9 * 3600 if step in (25, 50) else 60)
            before = keeper.pad
            if before["deals"] and rng.random() < 0.25:
                action, body = a_correction(before, f"deal {step}", rng)
                preview = keeper.change(action, **body, preview=True)
                assert keeper.change(action, **body).status_code == preview.status_code < 500
                now = keeper.pad["balances"]
                totals = zip(before["labels"], before["balances"], now, strict=True)
                changed = [(name, old, new) for name, old, new in totals if old != new]
                assert [tuple(t.values()) for t in preview.json().get("totals", ())] == changed
            else:
                answer = go_on(keeper, before, f"deal {step}", rng)
                assert answer is None or answer.status_code in (200, 409, 422)
                assert by_person(before).items() <= by_person(keeper.pad).items()
            pad = keeper.pad
            note_marks(marked, before, pad)
            assert sum(pad["balances"]) + pad["pot"] == 0
            assert len(set(pad["labels"])) == len(pad["labels"])

        # With the pot handed back, the totals are all that was or must be paid.
        ok(keeper.play("comet"))
        while blocked := [deal for deal in keeper.pad["deals"] if deal["problem"]]:
            ok(keeper.change("enter", id=blocked[0]["id"], annulled=True))
        pad, billed = keeper.pad, Counter()
        assert len(by_person(pad)) > 5
        for id in by_person(pad):
            deal = ok(keeper.request("GET", "pad/deal", "ui", params={"id": id}))
            billed.update(dict(zip(deal["form"]["players"], deal["bill"]["gains"], strict=True)))
        for lineup in pad["lineups"]:
            names = [pad["labels"][person] for person in lineup["people"]]
            billed.update(dict(zip(names, lineup["refunds"] or (), strict=False)))
        assert billed == Counter(keeper.totals)

        paid = Counter()
        for chips in marked.values():
            paid.update({pad["labels"][person]: amount for person, amount in chips.items()})
        while reckonings := keeper.pad["settling"]["reckonings"]:
            paid.update(moved(reckonings[0]["settlement"]["lines"]))
            ok(keeper.ui("pad/settle", mark=reckonings[0]["mark"]))
        assert paid == Counter(keeper.totals)

        reloaded = PadState(keeper.code)
        for entry in app.http.portal.call(app.services.store.read, keeper.code):
            reloaded.apply(entry)
        assert reloaded.scores.pad.balances == pad["balances"]
