"""A pad's limits hold by every way in, and removing a deal frees its room."""

import pytest
from in_process import Person, app_in, ok

from gamester.pad import score_pad

NEW = {"game": "speculant", "reading": "standard", "options": {"deals": 9}, "dealer": 2}
SALE = {"seller": 0, "buyer": 1, "price": 1}


def open_pad(app):
    made = ok(app.http.post("/ui/pads", json=NEW | {"players": ["Anna", "Boris", "Clara"]}))
    return Person(app, made["code"], made["token"]).connect()


@pytest.fixture
def keeper(tmp_path):
    with app_in(tmp_path) as app:
        yield open_pad(app)


def enter(keeper, id, **outcome):
    version = keeper.page["pad"]["version"]
    return keeper.ui("pad/enter", id=id, version=version, outcome={"winner": 0, **outcome})


def remove(keeper, id, removed=True):
    return keeper.ui("pad/remove", id=id, removed=removed)


def message(answer):
    return answer.json()["error"]["message"]


def test_a_full_pad_offers_no_deal_until_one_is_removed(keeper, monkeypatch):
    monkeypatch.setattr(score_pad, "MOST_DEALS", 2)
    assert ok(enter(keeper, "a"))["full"] is None
    full = ok(enter(keeper, "b"))
    assert full["next"] is None
    assert "it holds 2 deals" in full["full"]
    assert message(enter(keeper, "c")) == full["full"]
    ok(enter(keeper, "a", winner=1))
    freed = ok(remove(keeper, "a"))
    assert (freed["full"], bool(freed["next"])) == (None, True)
    ok(enter(keeper, "c"))
    assert message(remove(keeper, "a", False)) == message(enter(keeper, "a")) == full["full"]


def test_the_limit_on_entries_is_named_and_freed_in_the_same_way(keeper, monkeypatch):
    monkeypatch.setattr(score_pad, "MOST_LIST_ENTRIES", 2)
    ok(enter(keeper, "a", sales=[SALE]))
    assert "it holds 2 entries" in message(enter(keeper, "b", sales=[SALE] * 2))
    assert ok(enter(keeper, "b", sales=[SALE]))["next"] is None
    ok(remove(keeper, "a"))
    ok(enter(keeper, "b", sales=[SALE] * 2))
    assert "it holds 2 entries" in message(remove(keeper, "a", False))


def test_only_the_latest_removed_deals_are_kept_even_after_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(score_pad, "MOST_REMOVED", 2)
    with app_in(tmp_path) as app:
        keeper = open_pad(app)
        for id in "abcde":
            ok(enter(keeper, id))
        for id in "cad":
            ok(remove(keeper, id))
        pad = ok(remove(keeper, "d", False))
        assert [(deal["id"], deal["removed"]) for deal in pad["deals"]] == [
            ("a", True),
            *((id, False) for id in "bde"),
        ]
        assert pad["balances"] == [3 * gain for gain in pad["deals"][1]["gains"]]
    with app_in(tmp_path) as app:
        assert Person(app, keeper.code, keeper.token).connect().page["pad"] == pad
