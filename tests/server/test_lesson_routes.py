"""The lessons' pages and their one request."""

import pytest
from tabling import ok, refusal


def answer(house, game, *answers, **more):
    return house.http.post(f"/ui/lessons/{game}", json={"answers": answers}, **more)


def test_a_wrong_move_is_answered_in_the_learners_language(house):
    reply = ok(answer(house, "hannikin", [], [], ["stick"], headers={"accept-language": "ru"}))
    assert reply["advice"]["text"].startswith("От 4 до 15 далеко")
    assert "Not just now" in ok(answer(house, "hannikin", ["draw"]))["advice"]["text"]


@pytest.mark.parametrize(
    ("game", "answers"),
    [
        ("poker", []),
        ("comet", [[]] * 41),
        ("comet", ["play JC"]),
        ("minoru", [[], [], [], ["bet red-7 99", "bet red 2", "done"]]),
    ],
)
def test_bad_requests_are_refused(house, game, answers):
    assert refusal(answer(house, game, *answers)) == (422, "bad_request")


def test_an_unknown_game_gets_the_list(house):
    page = house.http.get("/learn/poker")
    assert page.status_code == 404
    assert "There is no guided deal for “poker”." in page.text
    assert house.http.get("/learn/Bone Ace").status_code == 200
