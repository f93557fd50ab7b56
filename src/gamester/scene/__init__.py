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
from gamester.scene.second_person import nameless_seat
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


def _builder(view: View, words: Words, *, replay: bool) -> SceneBuilder:
    # Before the first deal a game has no facts, and every table looks alike.
    builder = (scene_builder_for(view.setup.game) if view.deal_number else SceneBuilder)(
        view, words
    )
    you = nameless_seat(view.setup.players)
    if you is not None and (replay or you == view.seat):
        builder.call_you(you)
    return builder


def scene(view: View, words: Words, *, replay: bool = False) -> Scene:
    """In a `replay`, someone who gave no name is "you" from every side."""
    return _builder(view, words, replay=replay).scene()


def story(view: View, words: Words, since: int = 0, *, replay: bool = False) -> list[Line]:
    """Sentences for this deal's events, from `view.events[since]` on."""
    return list(_builder(view, words, replay=replay).story(since))


def story_lines(view: View, words: Words, since: int = 0) -> Iterator[Line]:
    """The same, with each written only when it is reached."""
    return _builder(view, words, replay=False).story(since)
