"""A pack that names no card is a slip, but a deal that was played with one still opens."""

import pytest

import gamester

HEAD = 'format = 1\ngame = "hannikin"\nplayers = ["Anna", "Boris"]\n[[deal]]\n'


@pytest.mark.parametrize("empty", ["", " \n", ", ,"])
def test_an_empty_pack_or_reshuffle_is_refused_and_nothing_is_dealt(empty):
    match = gamester.new_match("minoru", players=2)
    for cards in {"pack": empty}, {"pack": "...", "reshuffles": [empty]}:
        with pytest.raises(gamester.BadRecord, match="The pack is empty") as refused:
            match.next_deal(**cards)
        assert (refused.value.code, match.deal_number) == ("bad_pack", 0)


@pytest.mark.parametrize("moves", ["", "moves = []", "choices = []"])
def test_a_record_does_not_deal_an_empty_pack(moves):
    with pytest.raises(gamester.BadRecord, match="Deal 1: The pack is empty"):
        gamester.replay(f'{HEAD}pack = ""\n{moves}')


def test_a_deal_that_was_played_with_an_empty_pack_opens_as_a_sorted_one():
    empty, whole = (
        gamester.replay(f'{HEAD}pack = "{pack}"\nmoves = ["Anna: draw"]') for pack in ("", "...")
    )
    assert empty.record() == whole.record()
