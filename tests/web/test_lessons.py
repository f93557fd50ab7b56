"""The step of a lesson that a learner's answers lead to."""

from gamester.web.lessons.routes import step_after
from gamester.words import words_in


def test_frames_tell_each_line_once_and_show_only_the_learners_cards():
    before = step_after("manille", [], words_in("en"))
    after = step_after("manille", [[]], words_in("en"))
    told = before["still"]["lines"] + [line for each in after["frames"] for line in each["lines"]]
    assert [line["text"] for line in told] == [line["text"] for line in after["still"]["lines"]]
    seen = [
        any(card["name"] for card in seat["cards"]) for seat in after["still"]["scene"]["seats"]
    ]
    assert seen == [True, False, False, False]
