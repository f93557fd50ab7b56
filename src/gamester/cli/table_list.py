"""A database's tables, one to a line. Not a Rich table, which takes seconds for 10,000 rows."""

from collections.abc import Sequence
from datetime import datetime

from gamester.catalogue import all_games
from gamester.core.errors import quoted
from gamester.server.storage.listing import TableSummary
from gamester.words import Words, game_words
from gamester.words.bidi import isolated

MOST_PEOPLE = 4


def print_tables(tables: Sequence[TableSummary], words: Words) -> None:
    if not tables:
        print(words.say("There are no tables or score pads."))
        return
    titles = {name: game_words(game, words.language)["title"] for name, game in all_games().items()}
    rows = [(words.say("Code"), words.say("Last change"), words.say("Game"), words.say("People"))]
    for table in tables:
        game = titles.get(table.game or "") or quoted(table.game or "?")
        if table.is_pad:
            game = words.say("{game}, score pad", game=game)
        changed = f"{datetime.fromtimestamp(table.changed_at):%Y-%m-%d %H:%M}"
        rows.append((table.code, changed, game, _people(table, words)))
    widths = [max(len(row[column]) for row in rows) for column in range(3)]
    for *cells, people in rows:
        print("  ".join([*map(str.ljust, cells, widths), people]).rstrip())


def _people(table: TableSummary, words: Words) -> str:
    names = ", ".join(map(_as_text, table.people[:MOST_PEOPLE]))
    if (more := len(table.people) - MOST_PEOPLE) > 0:
        names += f" +{more}"
    if table.name:
        return words.say("kept as “{name}”: {people}", name=_as_text(table.name), people=names)
    return names


def _as_text(name: str) -> str:
    """With nothing that a terminal would obey."""
    return isolated(quoted(name))
