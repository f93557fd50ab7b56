"""What the workers make of a record. Their caches save time, and no answer depends on them."""

import gzip
import time
from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import Any

from pydantic_core import to_json

from gamester.analysis.review import Mistake, Reviewer
from gamester.core.errors import Phrase
from gamester.core.view import View
from gamester.records import RecordedDeal, read_deals
from gamester.scene import Line, plain, scene, story
from gamester.scene.reviews import few_of_each, limits, method, tell_account, tell_mistake
from gamester.tables.errors import bad_request
from gamester.words import Words, game_words, words_in

FRAMES_A_REEL = 40
_MOST_MISTAKES_EACH = 10
_SECONDS_A_PIECE = 1.0
_MOST_SECONDS_TO_CATCH_UP = 20.0
_RECORDS_KEPT = 20  # more than can be waiting, so that reviews do not push each other out

_read = lru_cache(maxsize=_RECORDS_KEPT)(read_deals)


def packed(job: Callable[..., Any], record: bytes, language: str, *more: Any) -> bytes:
    """A job's answer as gzipped JSON, so that the server has only to pass it on."""
    return gzip.compress(to_json(job(record, words_in(language), *more)), compresslevel=4)


def outline(record: bytes, words: Words) -> dict[str, Any]:
    match, deals = _read(record)
    if not deals:
        raise bad_request(Phrase("This record has no deals."))
    about = game_words(match.setup.game, words.language)
    return {
        "title": about["title"],
        "reading": about["readings"][match.reading]["title"],
        "players": match.players,
        "remarks": [str(remark) for remark in match.remarks.values()],
        "framesAReel": FRAMES_A_REEL,
        "deals": [{"moves": len(deal.moves), "choices": _choices(deal)} for deal in deals],
    }


def _choices(deal: RecordedDeal) -> list[tuple[int, int]]:
    """For each move that had an alternative: how many came before it, and whose it was."""
    moves = enumerate(zip(deal.moves, deal.positions(), strict=False))
    return [(made, seat) for made, ((seat, _), match) in moves if len(match.legal_moves(seat)) > 1]


def reel(record: bytes, words: Words, deal: int, side: int | None, number: int) -> dict[str, Any]:
    """A stretch of one deal's positions, each with the lines of the story that lead to it."""
    match, deals = _read(record)
    if not 1 <= deal <= len(deals):
        raise bad_request(Phrase("This record has no deal {deal}.", deal=deal))
    seat = None if side is None else match.setup.seat_of(side)
    first = number * FRAMES_A_REEL
    positions = deals[deal - 1].positions()
    views = (
        position.open_view() if seat is None else position.view(seat)
        for position in islice(positions, max(0, first - 1), first + FRAMES_A_REEL)
    )
    before = next(views, None) if first else None
    earlier = story(before, words) if before else []
    frames, told = [], earlier.copy()
    for view in views:
        kept, lines = _going_on(told, view, words)
        told[kept:] = lines
        drawn = scene(view, words)._replace(actions=[], prompt="")
        frames.append({"scene": plain(drawn), "kept": kept, "lines": plain(lines)})
    return {"earlier": plain(earlier), "frames": frames}


def _going_on(told: list[Line], view: View, words: Words) -> tuple[int, list[Line]]:
    """How many lines of the story stand, and what follows. A round of passes is told anew."""
    if not told:
        return 0, story(view, words)
    since = told[-1].start
    lines = [line for line in story(view, words, since) if line.kind != "deal"]
    again = [line for line in told if line.start >= since and line.kind != "deal"]
    if lines[: len(again)] == again:
        return len(told), lines[len(again) :]
    return len(told) - len(again), lines


@lru_cache(maxsize=_RECORDS_KEPT)
def _reviewer(record: bytes) -> Reviewer:
    return Reviewer(*_read(record))


def review_further(record: bytes, words: Words, after: int) -> dict[str, Any]:
    """The review so far, taken a little past the `after` deals that the browser already has."""
    reviewer, began = _reviewer(record), time.monotonic()
    while not reviewer.done:
        behind = reviewer.reviewed <= after  # another process did the earlier deals
        if time.monotonic() - began >= (_MOST_SECONDS_TO_CATCH_UP if behind else _SECONDS_A_PIECE):
            break
        reviewer.advance()
    review = reviewer.so_far()
    accounts = zip(review.setup.players, review.accounts, strict=True)
    return {
        "done": reviewer.done,
        "reviewed": review.reviewed,
        "accounts": [
            plain(tell_account(name, account, words)) | {"parts": [account.play, account.luck]}
            for name, account in accounts
        ],
        "mistakes": [
            _marked(each, words) for each in few_of_each(review.mistakes, _MOST_MISTAKES_EACH)
        ],
        "limits": limits(review, words) if reviewer.done else [],
        "method": method(review, words),
    }


def _marked(mistake: Mistake, words: Words) -> dict[str, Any]:
    place = {"deal": mistake.deal, "move": mistake.move, "seat": mistake.seat}
    return tell_mistake(mistake, words)._asdict() | place
