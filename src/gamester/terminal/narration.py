"""Printing a deal's story line by line, with pauses, and animating its track."""

from collections.abc import Iterable
from itertools import groupby

from rich.console import Group
from rich.live import Live

from gamester.core.view import View
from gamester.scene import Line, scene, story
from gamester.scene.terminal_style import TerminalStyle, style_for
from gamester.terminal.drawing import draw_line, track_table
from gamester.terminal.screen import Screen

_SECONDS_PER_LINE, _SECONDS_PER_STEP = 0.25, 0.7
_SECONDS_FOR_ALL_LINES = 4.0


def narrate(screen: Screen, view: View, since: int | None, *, paced: bool = True) -> None:
    """With `since` None, from the deal's heading on."""
    lines = [line for line in story(view, screen.words, since or 0) if not line.on_the_bill]
    if since is not None:
        lines = [line for line in lines if line.kind != "deal"]
    style = style_for(view.setup.game)
    lines = style.condense(lines, view, screen.words)
    for on_track, group in groupby(lines, lambda line: line.kind in style.track_kinds):
        if on_track:
            _animate_track(screen, view, group, style, paced=paced)
            continue
        for line in group:
            draw_line(screen, line, style)
            screen.pause(paced * min(_SECONDS_PER_LINE, _SECONDS_FOR_ALL_LINES / len(lines)))


def _animate_track(
    screen: Screen, view: View, lines: Iterable[Line], style: TerminalStyle, *, paced: bool
) -> None:
    finish = scene(view, screen.words).track
    positions = (0,) * len(finish)
    with Live(console=screen.console, auto_refresh=False, transient=True) as live:
        for line in lines:
            positions = line.positions or positions
            lanes = [
                lane._replace(position=position, won=False)
                for lane, position in zip(finish, positions, strict=True)
            ]
            live.update(Group("", track_table(lanes, screen.words)), refresh=True)
            draw_line(screen, line, style)
            screen.pause(paced * _SECONDS_PER_STEP)
    screen.show(Group("", track_table(finish, screen.words), ""))
