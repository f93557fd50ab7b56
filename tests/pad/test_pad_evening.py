"""A whole evening on one pad: chips follow people, the past stays put, and it is settled once."""

import csv
import io

import pytest
from in_process import app_in, ok, refusal
from pad_helpers import PadKeeper

from gamester.pad import score_pad
from gamester.tables.log.entries import Entry

ANNA, BORIS, CLARA, FOURTH = range(4)
FIRST_WINS, TIE = [14, None, None], [14, 14, 14]  # in Hannikin, where a tie goes to the eldest
WEEK = 7 * 24 * 3600


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with app_in(tmp_path_factory.mktemp("pads")) as running:
        yield running


@pytest.fixture
def keeper(app):
    return PadKeeper.open(app, "hannikin", stake=3)


def gains(keeper):
    return [deal["gains"] for deal in keeper.pad["deals"] if not deal["removed"]]


def transfers(keeper):
    """For each reckoning, the latest first."""
    return [
        [f"{line['payer']}>{line['payee']} {line['chips']}" for line in each["settlement"]["lines"]]
        for each in keeper.pad["settling"]["reckonings"]
    ]


def settle(keeper):
    return ok(keeper.ui("pad/settle", mark=keeper.pad["settling"]["reckonings"][0]["mark"]))


def test_chips_follow_people_through_chairs_a_namesake_a_return_and_a_typo(keeper):
    keeper.enter("a", totals=FIRST_WINS)
    ok(keeper.seat([BORIS, ANNA, CLARA]))
    assert keeper.totals == {"Anna": 6, "Boris": -3, "Clara": -3}
    assert refusal(keeper.seat([BORIS, ANNA, FOURTH], ["anna"])) == (409, "name_taken")
    ok(keeper.seat([BORIS, FOURTH, CLARA], ["Anna"]))
    keeper.enter("b", totals=FIRST_WINS)
    assert keeper.totals == {"Anna (earlier)": 6, "Boris": 3, "Clara": -6, "Anna": -3}
    assert refusal(keeper.ui("pad/rename", person=FOURTH, name="Boris")) == (409, "name_taken")
    ok(keeper.ui("pad/rename", person=FOURTH, name="Hanna"))
    ok(keeper.seat([ANNA, BORIS, FOURTH, CLARA], sitting_out=[BORIS]))
    assert keeper.enter("c", totals=FIRST_WINS)["next"]["title"] == "Deal 4 of 6. Anna deals."
    assert keeper.totals == {"Anna": 12, "Boris": 3, "Clara": -9, "Hanna": -6}


@pytest.mark.parametrize(
    "wrong",
    [
        {"chairs": [0, 1, 3]},
        {"chairs": [0, 1, -1], "dealer": 0},
        {"chairs": [0, 1, 1]},
        {"chairs": [0]},
        {"chairs": [0, 1, 2], "sitting_out": [2]},
        {"chairs": [0, 1, 3], "newcomers": [" "]},
    ],
)
def test_an_impossible_seating_changes_nothing(keeper, wrong):
    before = keeper.pad
    assert refusal(keeper.seat(**wrong))[0] == 422
    assert keeper.pad == before


def test_people_and_changes_are_limited(keeper, monkeypatch):
    monkeypatch.setattr(score_pad, "MOST_PEOPLE", 3)
    monkeypatch.setattr(score_pad, "MOST_LINEUPS", 2)
    assert "holds 3 people" in keeper.seat([0, 1, 3], ["Dora"]).text
    keeper.enter("a", totals=TIE)
    ok(keeper.play("comet"))
    assert "2 changes" in keeper.play("manille").text


def test_a_new_stake_is_from_now_on_and_a_correction_is_previewed(keeper):
    keeper.enter("a", totals=FIRST_WINS)
    ok(keeper.play("hannikin", stake=15))
    keeper.enter("b", totals=FIRST_WINS)
    assert gains(keeper) == [[6, -3, -3], [30, -15, -15]]
    before = keeper.pad
    swapped = {"id": "a", "people": [2, 1, 0], "options": {"stake": 3}}
    swapped["reading"] = before["lineups"][0]["rules"]["reading"]
    assert ok(keeper.change("correct-lineup", **swapped, preview=True))["totals"] == [
        {"name": "Anna", "before": 36, "after": 27},
        {"name": "Clara", "before": -18, "after": -9},
    ]
    assert keeper.pad == before
    assert ok(keeper.change("correct-lineup", **swapped))["balances"] == [27, -18, -9]
    assert ok(keeper.change("correct-lineup", **swapped, preview=True))["is_made"]


@pytest.mark.parametrize("release", ["1.1.0", "now"])
def test_removing_a_deal_shifts_no_dealer(app, keeper, release):
    for id in "abc":
        if release == "now":
            keeper.enter(id, totals=TIE)
        else:
            live = app.registry.tables[keeper.code]
            old = Entry("pad_deal", live.clock.now(), {"id": id, "outcome": {"totals": TIE}})
            app.http.portal.call(live.change, lambda draft, old=old: draft.entries.append(old))
    before = gains(keeper)
    assert before == [[6, -3, -3], [-3, 6, -3], [-3, -3, 6]]
    ok(keeper.change("remove", id="a", removed=True))
    assert gains(keeper) == before[1:]


def test_another_dealer_a_forgotten_deal_and_an_annulled_one(app):
    keeper = PadKeeper.open(app, "hannikin", stake=3, deals=3)
    ok(keeper.seat([ANNA, BORIS, CLARA], dealer=ANNA))
    keeper.enter("a", totals=TIE)
    assert ok(keeper.change("enter", id="b", annulled=True))["next"]["dealer"] == CLARA
    assert keeper.enter("c", totals=TIE)["end"]
    assert refusal(keeper.change("enter", id="d", outcome={"totals": TIE}))[0] == 422
    ok(keeper.change("enter", id="d", outcome={"totals": TIE}, before="a", dealer=BORIS))
    assert gains(keeper) == [[-3, -3, 6], [-3, 6, -3], [0, 0, 0], [6, -3, -3]]
    assert keeper.pad["end"]["length"] == {"option": "deals", "least": 5, "offered": 7}
    assert refusal(keeper.change("length", option="stake", value=5))[0] == 422
    longer = ok(keeper.change("length", option="deals", value=5))
    assert longer["next"]["title"] == "Deal 5 of 5. Anna deals."


def test_a_pot_outlasts_new_chairs_and_rules_but_not_new_players_or_a_new_game(app):
    keeper = PadKeeper.open(app, "speculant")
    keeper.enter("a", speculator=ANNA)
    ok(keeper.seat([CLARA, BORIS, ANNA]))
    assert ok(keeper.play("speculant", ante=20))["pot"] == 50
    assert ok(keeper.seat([CLARA, BORIS]))["balances"] == [0, 0, 0]
    assert keeper.enter("b", speculator=0)["pot"]
    pad = ok(keeper.play("manille"))
    assert (pad["pot"], pad["balances"]) == (0, [0, 0, 0])
    keeper.enter("c", winner=0, cards_left=[None, 3])
    text = ok(keeper.request("GET", "pad/csv", "ui"))["text"]
    _, _, refund, *_, last = csv.reader(io.StringIO(text))
    assert refund[:8] == ["", "", "10", "20", "20", "0", "0", "0"]
    assert refund[-2] == "The pot is handed back."
    assert (last[:8], last[-1]) == (["3", "Clara", "", "-3", "3", "0", "-3", "3"], "Manille")


def test_someone_who_sits_out_the_last_deal_can_win_the_match(app):
    keeper = PadKeeper.open(app, "hannikin", stake=3, deals=2)
    keeper.enter("a", totals=FIRST_WINS)
    ok(keeper.seat([ANNA, BORIS, CLARA], sitting_out=[ANNA]))
    assert keeper.enter("b", totals=[14, None])["end"]["status"] == "Anna wins the match."
    again = ok(keeper.play("hannikin", stake=3, deals=2))
    assert (again["next"]["title"], again["balances"]) == ("Deal 1 of 2. Boris deals.", [6, 0, -6])


def test_settling_starts_a_new_reckoning_and_a_later_correction_leaves_the_difference(app, keeper):
    keeper.enter("a", totals=FIRST_WINS)
    shown = keeper.pad["settling"]["reckonings"][0]["mark"]
    keeper.enter("b", totals=FIRST_WINS)
    assert refusal(keeper.ui("pad/settle", mark=shown)) == (409, "stale")
    mark = keeper.pad["settling"]["reckonings"][0]["mark"]
    settled = settle(keeper)
    assert ok(keeper.ui("pad/settle", mark=mark)) == settled
    assert (transfers(keeper), settled["balances"]) == ([], [12, -6, -6])
    ok(keeper.ui("pad/unsettle", id=settled["settling"]["undo"]["id"]))
    assert transfers(keeper) == [["Boris>Anna 6 chips", "Clara>Anna 6 chips"]]
    settle(keeper)

    app.wait(WEEK)
    keeper.enter("c", totals=[None, None, 14])
    corrected = {"id": "b", "outcome": {"totals": [None, 14, None]}}
    assert ok(keeper.change("enter", **corrected, preview=True))["was_settled"]
    assert not ok(keeper.change("remove", id="c", removed=True, preview=True))["was_settled"]
    reckonings = ok(keeper.change("enter", **corrected))["settling"]["reckonings"]
    assert [each["tonight"] for each in reckonings] == [True, False]
    assert transfers(keeper) == [
        ["Anna>Clara 3 chips", "Boris>Clara 3 chips"],
        ["Anna>Boris 9 chips"],
    ]


def test_nothing_is_settled_while_a_deal_does_not_count(app):
    keeper = PadKeeper.open(app, "minoru")
    for id, stake in ("a", 1), ("b", 9):
        keeper.enter(id, bets=[{"seat": 0, "on": "red", "stake": stake}], winners="red-2")
    reading = keeper.pad["lineups"][0]["rules"]["reading"]
    lower = {"id": "a", "people": [0, 1, 2], "reading": reading, "options": {"max_stake": 5}}
    assert ok(keeper.change("correct-lineup", **lower, preview=True))["uncounted"] == 1
    ok(keeper.change("correct-lineup", **lower))
    assert transfers(keeper) == []
    ok(keeper.change("enter", id="b", annulled=True))
    assert transfers(keeper) == [["Clara>Anna 1 chip"]]
