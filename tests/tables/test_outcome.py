"""How a finished match went for one seat."""

import random

from in_process import ok, play_out


def test_a_match_for_points_gives_the_seats_own_as_well_as_the_lead(app):
    people = app.table("manille", 2, pages=True, options={"deals": 2})
    play_out(people, random.Random(1))
    points = people[0].page["view"]["points"]
    assert any(points)
    for person, own, other in zip(people, points, reversed(points), strict=True):
        outcome = person.room["outcome"]
        assert (outcome["points"], outcome["score"]) == (own, own - other)


def test_an_outcome_says_whether_a_bot_chose_for_that_seat_in_that_match(app):
    anna, boris = people = app.table("manille", 2, pages=True, options={"deals": 1})
    ok(anna.ui("cover", member=1))
    play_out([anna], random.Random(1))
    assert ["bot_played" in each.room["outcome"] for each in people] == [False, True]
    ok(boris.ui("back"))
    ok(anna.post("next", match=1))
    ok(anna.post("start"))
    play_out(people, random.Random(1))
    assert boris.page["match"] == 2
    assert "bot_played" not in boris.room["outcome"]
