"""What the builder works out beforehand is what Python would have answered."""

import json
import re

import pytest

from gamester.puzzles import all_puzzles
from gamester.site.browser.dispatcher import BLANK_PAGES, PREFIX, page_values
from gamester.site.builder.answers import lesson_answers, puzzle_answers
from gamester.site.builder.pages import blank_page
from gamester.web.page import Page
from gamester.web.puzzles.routes import puzzle_page, step_after
from gamester.web.render import render
from gamester.web.replay.routes import match_page
from gamester.words import words_in

RUSSIAN = words_in("ru")
_DATA = re.compile(r'(?<=id="page-data">).*?(?=</script>)')
_PREVIEW = re.compile(r'<meta property="og:image".*')  # which means nothing in a frame


def text_and_data(html):
    return _PREVIEW.sub("", _DATA.sub("", html)), json.loads(_DATA.search(html)[0])


def check_filled_in(values, page):
    text, data = text_and_data(blank_page(values["template"], "ru"))
    data.pop("aboutGame", None)
    for name, value in values["blanks"].items():
        text = text.replace(f"~{name}~", value)
    assert (text, data | values["data"]) == text_and_data(render(page, RUSSIAN, PREFIX))


PAGES = [
    Page("home.html", {"problem": "None"}),
    Page("pad/pad.html", {"code": "ABCD"}, context={"game": "comet", "title": "Comet"}),
    Page("table.html", {"code": "ABCD"}, context={"game": "comet", "title": "Comet"}),
    puzzle_page("7", RUSSIAN),
    match_page("ABCD", "1"),
]


@pytest.mark.parametrize("template", BLANK_PAGES)
def test_a_blank_page_filled_in_is_the_servers(template):
    [page] = (each for each in PAGES if each.template == template)
    check_filled_in(page_values(page), page)


def test_a_puzzles_page_and_position():
    puzzle, answers = all_puzzles()[0], puzzle_answers(RUSSIAN)
    for key in puzzle.id, "1":
        address, _, values = next(answers)
        assert address == f"/puzzles/{key}"
        check_filled_in(values, puzzle_page(key, RUSSIAN))
    _, body, opening = next(answers)
    whole = step_after(puzzle.id, words=RUSSIAN, **body)
    del whole["before"]  # which a page reads only to show the answer
    whole["still"]["lines"] = whole["still"]["lines"][-len(opening["still"]["lines"]) :]
    assert opening == whole


def test_every_lesson_is_there_to_its_end():
    replies = {}
    for address, _, reply in lesson_answers(words_in("en")):
        assert "advice" not in reply
        replies[address] = reply
    assert list(replies.values()) == [{"finished": True}] * 7
