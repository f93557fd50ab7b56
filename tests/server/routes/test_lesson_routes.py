"""The lessons' pages and their one request."""

import pytest
from in_process import ok, refusal


def answer(app, game, *answers, **more):
    return app.http.post(f"/ui/lessons/{game}", json={"answers": answers}, **more)


def test_a_wrong_move_is_answered_in_the_learners_language(app):
    reply = ok(answer(app, "hannikin", [], [], ["stick"], headers={"accept-language": "ru"}))
    assert reply["advice"]["text"].startswith("От 4 до 15 далеко")
    assert "Not just now" in ok(answer(app, "hannikin", ["draw"]))["advice"]["text"]


@pytest.mark.parametrize(
    ("game", "answers"),
    [
        ("poker", []),
        ("comet", [[]] * 41),
        ("comet", ["play JC"]),
        ("minoru", [[], [], [], ["bet red-7 99", "bet red 2", "done"]]),
    ],
)
def test_bad_requests_are_refused(app, game, answers):
    assert refusal(answer(app, game, *answers)) == (422, "bad_request")


def test_an_unknown_game_gets_the_list(app):
    page = app.http.get("/learn/poker")
    assert page.status_code == 404
    assert "There is no guided deal for “poker”." in page.text
    assert app.http.get("/learn/Bone Ace").status_code == 200
