"""What a seat is shown, in its own language, made from its view alone.

The terminal and the browser draw the same scene. `plain` turns any part of it into JSON data.
"""

from collections.abc import Iterator

from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.core.view import View, plain
from gamester.scene.builder import SceneBuilder
from gamester.scene.cut import cut_story
from gamester.scene.model import Line, Scene
from gamester.scene.second_person import is_nameless
from gamester.words import Words

__all__ = [
    "Line",
    "Scene",
    "cut_story",
    "plain",
    "scene",
    "scene_builder_for",
    "story",
    "story_lines",
]


def scene_builder_for(game: type[Game]) -> type[SceneBuilder]:
    return family_part(game, "scene", SceneBuilder)


def _builder(view: View, words: Words) -> SceneBuilder:
    # Before the first deal a game has no facts, and every table looks alike.
    builder = (scene_builder_for(view.setup.game) if view.deal_number else SceneBuilder)(
        view, words
    )
    if view.seat is not None and is_nameless(view):
        builder.call_you(view.seat)
    return builder


def scene(view: View, words: Words) -> Scene:
    return _builder(view, words).scene()


def story(view: View, words: Words, since: int = 0) -> list[Line]:
    """Sentences for this deal's events, from `view.events[since]` on."""
    return list(story_lines(view, words, since))


def story_lines(view: View, words: Words, since: int = 0) -> Iterator[Line]:
    """The same, with each written only when it is reached."""
    return _builder(view, words).story(since)
