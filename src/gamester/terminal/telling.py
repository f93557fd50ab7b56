"""Telling a deal at the pace of a table, with Minoru's horses moving as it goes."""

from collections.abc import Iterable
from itertools import groupby

from rich.live import Live
from rich.padding import Padding

from gamester.core.view import View
from gamester.scene import Line, scene, story
from gamester.terminal.drawing import draw_line, track_table
from gamester.terminal.screen import Screen

_SECONDS_A_LINE, _SECONDS_A_ROW = 0.25, 0.7
_SECONDS_FOR_ALL_LINES = 4.0


def tell(screen: Screen, view: View, since: int, *, paced: bool = True) -> None:
    lines = [line for line in story(view, screen.words, since) if not line.on_the_bill]
    for racing, group in groupby(lines, lambda line: line.kind in ("stepped", "tied")):
        if racing and view.game == "minoru":
            _tell_race(screen, view, group, paced=paced)
            continue
        for line in group:
            draw_line(screen, line)
            screen.pause(paced * min(_SECONDS_A_LINE, _SECONDS_FOR_ALL_LINES / len(lines)))


def _tell_race(screen: Screen, view: View, lines: Iterable[Line], *, paced: bool) -> None:
    finish = scene(view, screen.words).track
    positions = [0] * len(finish)
    with Live(console=screen.console, auto_refresh=False, transient=True) as live:
        for line in lines:
            positions = view.events[line.start].detail("positions", positions)
            lanes = [
                lane._replace(position=position, won=False)
                for lane, position in zip(finish, positions, strict=True)
            ]
            live.update(Padding(track_table(lanes, screen.words), (1, 2)))
            draw_line(screen, line)
            screen.pause(paced * _SECONDS_A_ROW)
    screen.show(Padding(track_table(finish, screen.words), (1, 2), expand=False))
