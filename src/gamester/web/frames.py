"""What a lesson or a puzzle sends to its page: positions for the board to play."""

from collections.abc import Iterator
from typing import Any

from gamester.core.view import View
from gamester.scene import plain, scene, story
from gamester.words import Words


def frames_json(before: View | None, views: list[View], words: Words) -> Iterator[dict[str, Any]]:
    for view in views:
        since = len(before.events) if before and before.deal_number == view.deal_number else 0
        yield frame_json(view, since, words)
        before = view


def frame_json(view: View, since: int, words: Words) -> dict[str, Any]:
    return {
        "deal": str(view.deal_number),
        "scene": plain(scene(view, words)),
        "lines": plain(story(view, words, since)),
    }
