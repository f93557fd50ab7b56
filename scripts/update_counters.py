"""Measures how many counters a player needs, for the handouts. It takes a few minutes.

For each reading and size of table, casual bots play full matches. The figure is how far below zero
19 in 20 of them never went.
"""

from collections import defaultdict
from pathlib import Path
from typing import Any

import tomli_w

from gamester.catalogue import all_games
from gamester.core.family import family_file
from gamester.core.game import Game
from gamester.core.setup import make_setup
from gamester.rulebook.counters import FILE, measure_counters

MOST_PLAYERS = 12
STAKES = "stake", "ante", "max_stake"
HEADING = "# Written by scripts/update_counters.py: counters each, by reading and players.\n\n"


def measured(game: type[Game]) -> dict[str, Any]:
    stakes = [option.name for option in game.house_rules if option.name in STAKES]
    table: dict[str, Any] = {"scales_with": stakes[0]} if stakes else {}
    for reading in game.readings:
        table[reading] = {
            str(players): measure_counters(make_setup(game, players, reading))
            for players in game.players
            if players <= MOST_PLAYERS
        }
    return table


def main() -> None:
    files: dict[Path, dict[str, Any]] = defaultdict(dict)
    for game in all_games().values():
        if beside := family_file(game, "worked_deals.toml"):
            files[beside.with_name(FILE)][game.name] = measured(game)
    for path, games in files.items():
        path.write_text(HEADING + tomli_w.dumps(games), "utf-8")


if __name__ == "__main__":
    main()
