"""A pad as CSV: a row for each deal that has not been removed."""

import csv
import io
import re

from gamester.pad.display import bill_of, gains
from gamester.pad.score_pad import Row, ScorePad
from gamester.words import Words

_BYTE_ORDER_MARK = "\ufeff"  # without which Excel does not read UTF-8
_BOOLEANS = ("true", "false", "истина", "ложь")
# A spreadsheet that splits at the other separator starts a cell here, quoted or not.
_FORMULA_AFTER_SEPARATOR = re.compile(r"(?<=[,;])(?=[\s\"]*[=+\-@＝＋－＠])")
_ISOLATES = re.compile("[\u2068\u2069]")


def pad_csv(pad: ScorePad, words: Words) -> str:
    names = pad.setup.players
    columns = [words.say("This deal"), words.say("Chips")]
    columns += [words.say("Points")] * pad.setup.game.scores_points
    heads: list[int | str] = [words.say("Deal"), words.say("Dealer")]
    heads += [f"{column}: {name}" for column in columns for name in names]
    heads += [words.say("Pot"), words.say("The bill")]
    table = [heads]
    kept = (row for entered, row in zip(pad.deals, pad.rows, strict=True) if not entered.removed)
    for number, row in enumerate(kept, start=1):
        figures = _figures(pad, row) or [""] * (len(heads) - 2)
        table.append([number, *figures, _remark(pad, row, words)])
    text = io.StringIO()
    # Where the decimal mark is a comma, Excel splits at semicolons.
    writer = csv.writer(text, delimiter=";" if words.language == "ru" else ",")
    writer.writerows([c if isinstance(c, int) else _as_text(c) for c in row] for row in table)
    return _BYTE_ORDER_MARK + text.getvalue()


def _figures(pad: ScorePad, row: Row) -> list[int | str]:
    if not (deal := row.paid):
        return []
    points = deal.points if pad.setup.game.scores_points else []
    return [pad.setup.players[deal.dealer], *gains(deal), *deal.balances, *points, deal.pot]


def _remark(pad: ScorePad, row: Row, words: Words) -> str:
    if not row.paid:
        return words.say("Not counted. {problem}", problem=row.problem)
    lines = bill_of(pad, row.paid, words).lines
    return " | ".join(f"{line.payer} → {line.payee}: {line.amount} ({line.why})" for line in lines)


def _as_text(cell: str) -> str:
    """With an apostrophe wherever a spreadsheet would see a formula, a number or a date."""
    cell = _FORMULA_AFTER_SEPARATOR.sub("'", _ISOLATES.sub("", cell))
    is_safe = not cell or (cell[0].isalpha() and cell.casefold() not in _BOOLEANS)
    return cell if is_safe else f"'{cell}"
