"""What a seat is shown, in its own language, made from its view alone.

The terminal and the browser draw the same scene. `plain` turns any part of it into JSON data.
"""

from gamester.core.game import Game
from gamester.core.view import View, plain
from gamester.games._counting import Counting
from gamester.games._runs import Runs
from gamester.games.minoru import Minoru
from gamester.games.speculant import Speculant
from gamester.scene.counting import CountingStage
from gamester.scene.cut import cut_story
from gamester.scene.minoru import MinoruStage
from gamester.scene.model import Line, Scene
from gamester.scene.runs import RunsStage
from gamester.scene.speculant import SpeculantStage
from gamester.scene.stage import Stage
from gamester.words import Words

__all__ = ["Line", "Scene", "cut_story", "plain", "scene", "stage_for", "story"]

_STAGES: dict[type, type[Stage]] = {
    Minoru: MinoruStage,
    Speculant: SpeculantStage,
    Counting: CountingStage,
    Runs: RunsStage,
}


def stage_for(game: type[Game]) -> type[Stage]:
    return next((_STAGES[family] for family in game.__mro__ if family in _STAGES), Stage)


def _stage(view: View, words: Words) -> Stage:
    # Before the first deal a game has no facts, and every table looks alike.
    return (stage_for(view.setup.game) if view.deal_number else Stage)(view, words)


def scene(view: View, words: Words) -> Scene:
    return _stage(view, words).scene()


def story(view: View, words: Words, since: int = 0) -> list[Line]:
    """Sentences for this deal's events, from `view.events[since]` on."""
    return _stage(view, words).story(since)
