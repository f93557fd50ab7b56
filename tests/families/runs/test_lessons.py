"""The family's guided deals."""

from lesson_helpers import each_step

from gamester.lessons.lesson import LEARNER


def test_manille_ends_in_the_learners_opera():
    *_, progress = each_step("manille")
    payments = [event for event in progress.match.deal.log if event.kind == "paid"]
    assert {(event.to, event.detail("factors")) for event in payments} == {
        (LEARNER, (("on_manille", 2), ("opera", 2)))
    }
