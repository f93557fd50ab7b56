"""The last bill of a match that was ended in the middle of a deal."""

from collections.abc import Iterator

from gamester.scene import plain, scene
from gamester.tables.json_text import to_json
from gamester.tables.play.state import Play
from gamester.words import Words


def last_bill_json(play: Play, seat: int | None, words: Words) -> Iterator[str]:
    """As if the match had been ended before its undone deal; or null, if the scene has the bill."""
    match = play.match
    if not match or not match.closed or match.deal.was_played_out() or match.deal_number < 2:
        yield "null"
        return
    deals = reversed(play.history.deals)
    before = yield from next(d for d in deals if d.deal_number < match.deal_number).replay()
    before.close()
    yield to_json(plain(scene(before.view(seat), words).bill))
