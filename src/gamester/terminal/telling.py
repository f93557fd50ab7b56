"""Telling a deal at the pace of a table, with Minoru's horses moving as it goes."""

from collections.abc import Iterable
from itertools import groupby

from rich.console import Group
from rich.live import Live

from gamester.core.view import View
from gamester.scene import Line, scene, scene_builder_for, story
from gamester.terminal.drawing import draw_line, track_table
from gamester.terminal.screen import Screen
from gamester.words import Words

_SECONDS_A_LINE, _SECONDS_A_ROW = 0.25, 0.7
_SECONDS_FOR_ALL_LINES = 4.0


def tell(screen: Screen, view: View, since: int | None, *, paced: bool = True) -> None:
    """With `since` None, from the deal's heading on."""
    lines = [line for line in story(view, screen.words, since or 0) if not line.on_the_bill]
    if since is not None:
        lines = [line for line in lines if line.kind != "deal"]
    if scene_builder_for(view.setup.game).family == "runs":
        lines = _as_runs(lines, view, screen.words)
    for racing, group in groupby(lines, lambda line: line.kind in ("stepped", "tied")):
        if racing and view.game == "minoru":
            _tell_race(screen, view, group, paced=paced)
            continue
        for line in group:
            draw_line(screen, line)
            screen.pause(paced * min(_SECONDS_A_LINE, _SECONDS_FOR_ALL_LINES / len(lines)))


def _as_runs(lines: Iterable[Line], view: View, words: Words) -> list[Line]:
    """One line for a run as it goes round the table. The passes within it go without saying."""
    told: list[Line] = []
    for line in lines:
        if line.kind == "play" and told and told[-1].kind == "pass":
            told.pop()
        if line.kind == "play" and told and told[-1].kind == "play":
            moves = (event.move for event in view.events[line.start : line.end])
            cards = words.cards(move.card for move in moves if move)
            so_far = told.pop().text.removesuffix(".")
            line = line._replace(text=f"{so_far} → {view.players[line.seat or 0]} {cards}.")
        told.append(line)
    return told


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
            live.update(Group("", track_table(lanes, screen.words)), refresh=True)
            draw_line(screen, line)
            screen.pause(paced * _SECONDS_A_ROW)
    screen.show(Group("", track_table(finish, screen.words), ""))
