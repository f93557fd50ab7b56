"""The guided deals' pages and their one request."""

import re

import pytest
from tabling import ok, refusal

from gamester.web import phrases as shared
from gamester.web.assets import STATIC
from gamester.web.lesson_phrases import PHRASES


def answer(house, game, *answers, **more):
    return house.http.post(f"/ui/lessons/{game}", json={"answers": answers}, **more)


def test_frames_tell_each_line_once_and_show_only_the_learners_cards(house):
    before = ok(answer(house, "manille"))
    after = ok(answer(house, "manille", []))
    told = before["still"]["lines"] + [line for each in after["frames"] for line in each["lines"]]
    assert [line["text"] for line in told] == [line["text"] for line in after["still"]["lines"]]
    seen = [
        any(card["name"] for card in seat["cards"]) for seat in after["still"]["scene"]["seats"]
    ]
    assert seen == [True, False, False, False]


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


def test_the_scripts_phrases_are_listed():
    scripts = "\n".join(path.read_text("utf-8") for path in (STATIC / "js" / "tutor").glob("*.js"))
    said = set(re.findall(r'\bsay\(\s*"([^"]+)"', scripts))
    assert said - {each.template for each in shared.PHRASES} == {each.template for each in PHRASES}
