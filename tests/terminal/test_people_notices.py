"""A terminal is told what pages are told about seats."""

from itertools import pairwise

from in_process import app_in, ok

from gamester.tables.timing.paces import PACES
from gamester.terminal.people_notices import people_notices
from gamester.words import words_in


def test_the_hosts_key_is_told_once(tmp_path):
    with app_in(tmp_path) as app:
        anna, boris, clara = app.table("comet", 3, pace="relaxed", pages=True, start=False)
        boris.disconnect()
        app.wait(PACES["relaxed"].away)
        key = ok(anna.ui("handover", member=1))["key"]
        clara.news()
        ok(anna.onlooker().ui("claim", key=key))
        clara.news()
        ok(anna.ui("bots"))
        clara.news()
    rooms = [message["room"] for message in clara.heard]
    told = [
        notice
        for before, room in pairwise(rooms)
        for notice in people_notices(before, room, words_in("en"))
    ]
    assert told == [
        "Boris is away. The host has made a key to move that seat.",
        "Boris is on a device that has used the host's key.",
    ]
