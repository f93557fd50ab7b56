"""The replay page, and a record's outline, frames and review. No result depends on the caches."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from gamester.analysis.review import Mistake, Reviewer
from gamester.core.errors import Phrase
from gamester.core.match import Match
from gamester.core.view import View
from gamester.records import RecordedDeal, read_deals
from gamester.scene import Line, plain, scene, scene_builder_for, story
from gamester.scene.accounts import method, tell_account, tell_verdict
from gamester.scene.awards import awards_for
from gamester.scene.reviews import few_of_each, limits, tell_mistake
from gamester.scene.second_person import shown_names
from gamester.tables.errors import bad_request
from gamester.tables.prepared.notes import says_prepared
from gamester.tables.tokens import read_code
from gamester.web.page import Page
from gamester.words import Words, game_words

FRAMES_PER_CHUNK = 40
_MAX_MISTAKES_PER_PLAYER = 10
_SECONDS_PER_CALL = 0.5  # other clients may be waiting for this process
_MAX_CATCH_UP_SECONDS = 1.0
_BRIEF_SECONDS = 0.05
_CACHED_RECORDS = 20  # more than a worker's queue, so that reviews do not evict each other

read_record = lru_cache(maxsize=_CACHED_RECORDS)(read_deals)


def upload_page(max_bytes: int) -> Page:
    """`max_bytes` is the largest record that the page lets a person open."""
    return Page("replay.html", {"mostMegabytes": max_bytes // 1_000_000})


def match_page(code: str, number: str, max_bytes: int) -> Page:
    """It holds no cards: its script fetches the table's record, with this browser's token."""
    page = upload_page(max_bytes)
    return page._replace(data=page.data | {"code": read_code(code), "match": number})


def outline(record: bytes, words: Words) -> dict[str, Any]:
    match, deals = read_record(record)
    if not deals:
        raise bad_request(Phrase("This record has no deals."))
    about = game_words(match.setup.game, words.language)
    return {
        "game": match.game,
        "title": about["title"],
        "reading": about["readings"][match.reading]["title"],
        "players": shown_names(match.players, words),
        "remarks": [str(remark) for remark in match.remarks.values()],
        "prepared": says_prepared(str(match.remarks.get("notes", ""))),
        "framesPerChunk": FRAMES_PER_CHUNK,
        "deals": [
            {"title": title, "moves": len(deal.moves), "choices": _choices(deal)}
            | {"toAct": _seats_to_act(deal)}
            for deal, title in zip(deals, _deal_titles(deals, words), strict=True)
        ],
        "result": _result(match, words),
    }


def _deal_titles(deals: Iterable[RecordedDeal], words: Words) -> Iterator[str]:
    """Each deal as its story names it. A void deal and the next one have the same number."""
    attempts: Counter[str] = Counter()
    for deal in deals:
        view = next(deal.positions()).view(None)
        title = scene_builder_for(deal.setup.game)(view, words).progress()
        attempts[title] += 1
        if attempts[title] > 1:
            title = words.say("{deal}, attempt {number}", deal=title, number=attempts[title])
        yield title


def _result(match: Match, words: Words) -> dict[str, Any]:
    """Who won, and the players from first to last."""
    ending = scene(match.view(None), words, replay=True)
    ranked = sorted(ending.seats, key=lambda seat: (seat.points or 0, seat.balance), reverse=True)
    unfinished = words.say("The record ends before the match is over.")
    return {
        "headline": ending.status if match.over else unfinished,
        "pot": ending.pot,
        "standings": [
            {
                "name": seat.name,
                "balance": seat.balance,
                "points": seat.points,
                "winner": seat.seat in ending.winners,
            }
            for seat in ranked
        ],
    }


def _choices(deal: RecordedDeal) -> list[tuple[int, int]]:
    """For each move that had an alternative: how many came before it, and whose it was."""
    moves = enumerate(zip(deal.moves, deal.positions(), strict=False))
    return [(made, seat) for made, ((seat, _), match) in moves if len(match.legal_moves(seat)) > 1]


def _seats_to_act(deal: RecordedDeal) -> list[int]:
    """Who made each move, and then who is awaited if the deal is unfinished."""
    seats = [seat for seat, _ in deal.moves]
    if not deal.finished:
        *_, last = deal._replace(closed=False).positions()
        seats += last.to_act[:1]
    return seats


def frame_chunk(
    record: bytes, words: Words, deal: int, side: int | None, number: int
) -> dict[str, Any]:
    """Chunk `number` of a deal's positions, each with the story's lines that lead to it."""
    match, deals = read_record(record)
    if not 1 <= deal <= len(deals):
        raise bad_request(Phrase("This record has no deal {deal}.", deal=deal))
    seat = None if side is None else match.setup.seat_of(side)
    first = number * FRAMES_PER_CHUNK
    positions = deals[deal - 1].positions()
    views = (
        position.open_view() if seat is None else position.view(seat)
        for position in islice(positions, max(0, first - 1), first + FRAMES_PER_CHUNK)
    )
    before = next(views, None) if first else None
    earlier = story(before, words, replay=True) if before else []
    frames, told = [], earlier.copy()
    for view in views:
        kept, lines = _story_update(told, view, words)
        told[kept:] = lines
        drawn = scene(view, words, replay=True)._replace(actions=[], prompt="")
        frames.append({"scene": plain(drawn), "kept": kept, "lines": plain(lines)})
    return {"earlier": plain(earlier), "frames": frames}


def _story_update(told: list[Line], view: View, words: Words) -> tuple[int, list[Line]]:
    """How many of `told` are kept, and the lines after them. A round of passes is rewritten."""
    if not told:
        return 0, story(view, words, replay=True)
    since = told[-1].start
    lines = [line for line in story(view, words, since, replay=True) if line.kind != "deal"]
    again = [line for line in told if line.start >= since and line.kind != "deal"]
    if lines[: len(again)] == again:
        return len(told), lines[len(again) :]
    return len(told) - len(again), lines


@lru_cache(maxsize=_CACHED_RECORDS)
def _reviewer(record: bytes) -> Reviewer:
    return Reviewer(*read_record(record))


def continue_review(record: bytes, words: Words, after: int, brief: bool = False) -> dict[str, Any]:
    """The review so far, taken a little past the `after` deals that the browser already has.

    A `brief` call is for where tables share the thread. It gives no figures until it has new ones.
    """
    reviewer, started = _reviewer(record), time.monotonic()
    while not reviewer.done:
        behind = reviewer.reviewed <= after  # another process did the earlier deals
        most = _MAX_CATCH_UP_SECONDS if behind else _SECONDS_PER_CALL
        if time.monotonic() - started >= (_BRIEF_SECONDS if brief else most):
            break
        reviewer.advance()
    if brief and not reviewer.done and reviewer.reviewed <= after:
        return {"done": False, "reviewed": reviewer.reviewed}
    review = reviewer.so_far()
    return {
        "done": reviewer.done,
        "reviewed": review.reviewed,
        "inPoints": review.in_points,
        "accounts": [
            tell_account(review, seat, words)._asdict()
            | {"name": name, "shares": review.shares[seat]._asdict()}
            | {"verdict": tell_verdict(review, seat, words)}
            for seat, name in enumerate(shown_names(review.setup.players, words))
        ],
        "mistakes": [*_mistakes_json(review.mistakes, words)],
        "seatsWithFeat": _seats_with_feat(reviewer) if reviewer.done else [],
        "limits": limits(review, words) if reviewer.done else [],
        "method": method(review, words),
    }


def _mistakes_json(mistakes: list[Mistake], words: Words) -> Iterator[dict[str, Any]]:
    """One `repeats` a costlier one if it has the same target and hand, as a bet made again has."""
    seen = set()
    for mistake in few_of_each(mistakes, _MAX_MISTAKES_PER_PLAYER):
        aim = mistake.seat, mistake.made.target, *mistake.view.hand
        yield tell_mistake(mistake, words)._asdict() | {
            "deal": mistake.deal,
            "move": mistake.move,
            "seat": mistake.seat,
            "repeats": bool(mistake.made.target) and aim in seen,
        }
        seen.add(aim)


def _seats_with_feat(reviewer: Reviewer) -> list[int]:
    """Those who did the game's own feat in a deal that was reviewed."""
    game = reviewer.setup.game
    awards, seats = awards_for(game), set()
    if own := awards.own_feats.get(game.name):
        for deal in reviewer.deals[: reviewer.reviewed]:
            if deal.finished:
                *_, end = deal.positions()
                seats |= {
                    each.seat for each in awards.feats(end.view(None)) if each.kind == own.kind
                }
    return sorted(seats)
