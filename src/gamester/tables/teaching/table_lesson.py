"""The short lesson that suits a table's rules, from `families/FAMILY/lessons/GAME-table.toml`.

The file is a template over the table's options. The board follows those too, but for the ones
that the file sets, about which its words must say how the table differs.
"""

import tomllib
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from gamester.lessons.lesson import Lesson, lesson_file, lesson_text, read_lesson
from gamester.tables.play.match_settings import MatchSettings

if TYPE_CHECKING:
    from jinja2 import Template

_SUFFIX = "-table"


@cache
def has_table_lesson(game: str) -> bool:
    return lesson_file(game, _SUFFIX) is not None


def lesson_at_table(rules: MatchSettings, language: str = "en") -> Lesson:
    """Its steps and their moves are the same in every language."""
    options = rules.options_for(seated=0)
    return _lesson(rules.game.name, rules.reading, tuple(options.items()), language)


@lru_cache(maxsize=64)
def _lesson(game: str, reading: str, items: tuple[tuple[str, object]], language: str) -> Lesson:
    options = dict(items)
    lesson = read_lesson(game, tomllib.loads(_template(game).render(options)), language)
    return lesson._replace(
        reading=reading,
        options={**options, **lesson.options, "deals": 1},
        steps=tuple(step for step in lesson.steps if step.say),
    )


@cache
def _template(game: str) -> "Template":
    from jinja2 import StrictUndefined, Template  # late, since most tables do not need it

    template: Template = Template(lesson_text(game, _SUFFIX), undefined=StrictUndefined)
    return template
