"""A pad as CSV: a row for each deal that has not been removed, and each pot handed back."""

import csv
import io
import re
from collections.abc import Mapping

from gamester.evening.results import labels
from gamester.pad.display import bill_of
from gamester.pad.entered import EnteredDeal
from gamester.pad.score_pad import ScorePad
from gamester.pad.tally import Row
from gamester.words import Words, game_words

_BYTE_ORDER_MARK = "\ufeff"  # without which Excel does not read UTF-8
_BOOLEANS = ("true", "false", "истина", "ложь")
# A spreadsheet that splits at the other separator starts a cell here, quoted or not.
_FORMULA_AFTER_SEPARATOR = re.compile(r"(?<=[,;])(?=[\s\"]*[=+\-@＝＋－＠])")
_ISOLATES = re.compile("[\u2068\u2069]")


def pad_csv(pad: ScorePad, words: Words) -> str:
    names = labels(pad.people, words)
    people = sorted({person for row in pad.rows for person in row.after.lineup.people})
    games = {row.after.lineup.setup.game for row in pad.rows}
    has_points, names_game = any(game.scores_points for game in games), len(games) > 1
    columns = [words.say("This deal"), words.say("Chips"), *[words.say("Points")] * has_points]
    heads: list[int | str] = [words.say("Deal"), words.say("Dealer")]
    heads += [f"{column}: {names[person]}" for column in columns for person in people]
    heads += [words.say("Pot"), words.say("The bill")]
    table = [heads + [words.say("Game")] * names_game]
    totals = dict.fromkeys(people, 0)
    for item, row in zip(pad.items, pad.rows, strict=True):
        if not (row.result or row.problem):
            continue
        lineup, deal = row.after.lineup, item if isinstance(item, EnteredDeal) else None
        figures: list[int | str] = [""] * (len(heads) - 2)
        if row.result:
            gained = dict(zip(row.result.people, row.result.chips, strict=True))
            totals = {person: chips + gained.get(person, 0) for person, chips in totals.items()}
            points = row.after.points if lineup.setup.game.scores_points else {}
            figures = [names[lineup.people[row.paid.dealer]] if row.paid else ""]
            for column in [gained, totals, points][: len(columns)]:
                figures += [column.get(person, "") for person in people]
            figures.append(row.after.opening.pot)
        game = [game_words(lineup.setup.game, words.language)["title"] if deal else ""]
        remark = _remark(deal, row, names, words)
        table.append([row.after.deals if deal else "", *figures, remark, *game * names_game])
    text = io.StringIO()
    # Where the decimal mark is a comma, Excel splits at semicolons.
    writer = csv.writer(text, delimiter=";" if words.language == "ru" else ",")
    writer.writerows([c if isinstance(c, int) else _as_text(c) for c in row] for row in table)
    return _BYTE_ORDER_MARK + text.getvalue()


def _remark(deal: EnteredDeal | None, row: Row, names: Mapping[int, str], words: Words) -> str:
    if not deal:
        return words.say("The pot is handed back.")
    if row.problem:
        return words.say("Not counted. {problem}", problem=row.problem)
    if deal.annulled:
        return words.say("Annulled: nobody pays.")
    lines = bill_of(row, names, words).lines
    return " | ".join(f"{line.payer} → {line.payee}: {line.amount} ({line.why})" for line in lines)


def _as_text(cell: str) -> str:
    """With an apostrophe wherever a spreadsheet would see a formula, a number or a date."""
    cell = _FORMULA_AFTER_SEPARATOR.sub("'", _ISOLATES.sub("", cell))
    is_safe = not cell or (cell[0].isalpha() and cell.casefold() not in _BOOLEANS)
    return cell if is_safe else f"'{cell}"
