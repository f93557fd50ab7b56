"""What a page is sent about a score pad."""

from typing import Any

from gamester.core.view import plain
from gamester.pad.display import pad_json
from gamester.scene.chip_value import read_chip_value
from gamester.scene.settlement import settlement
from gamester.tables.commands.scoring import pad_of
from gamester.tables.presence import Viewer
from gamester.tables.table import Table
from gamester.words import Words


def pad_state(table: Table, viewer: Viewer, words: Words) -> dict[str, Any]:
    pad, rules = pad_of(table), table.rules
    deal, value = pad.match.deal, read_chip_value(pad.chip_value)
    settled = settlement(pad.setup.players, deal.balances, deal.paid_in, value, words)
    return {
        "version": table.version,
        "host": viewer is table.host,
        "game": rules.game.name,
        "reading": rules.reading,
        "changes": plain(rules.changes),
        "chip_value": pad.chip_value,
        "settlement": plain(settled),
        **pad_json(pad, words),
    }
