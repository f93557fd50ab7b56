"""How a finished match went for one seat."""

import random

from in_process import play_out


def test_a_match_for_points_gives_the_seats_own_as_well_as_the_lead(app):
    people = app.table("manille", 2, pages=True, options={"deals": 2})
    play_out(people, random.Random(1))
    points = people[0].page["view"]["points"]
    assert any(points)
    for person, own, other in zip(people, points, reversed(points), strict=True):
        outcome = person.room["outcome"]
        assert (outcome["points"], outcome["score"]) == (own, own - other)
