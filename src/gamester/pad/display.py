"""What a page is shown of a pad, in its language."""

from dataclasses import replace
from typing import Any

from gamester.core.deal import Opening
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.view import plain
from gamester.pad.score_pad import Row, ScorePad
from gamester.scene import scene_builder_for
from gamester.scene.builder import SceneBuilder
from gamester.scene.model import Bill
from gamester.scene.payments import bill_line, group_payments
from gamester.words import Words

Json = dict[str, Any]


def pad_json(pad: ScorePad, words: Words) -> Json:
    """Only the latest bill is here. `deal_json` has any other."""
    match, setup = pad.match, pad.setup
    latest = _scene(pad, match.deal, words)
    blocked = any(row.blocked_by for row in pad.rows[-1:])
    full = None if match.over or blocked else pad.why_full()
    opening = None if match.over or blocked or full else match.next_opening()
    return {
        "players": setup.players,
        "first_dealer": pad.first_dealer,
        "balances": match.balances,
        "points": match.points if setup.game.scores_points else None,
        "pot": match.pot,
        "over": match.over,
        "winners": latest.view.winners,
        "status": latest.status() if match.over else "",
        "bill": plain(bill_of(pad, match.deal, words)) if match.deal_number else None,
        "next": opening and _form_json(pad, opening, words),
        "full": full and words.phrase(full),
        "deals": [
            {"id": entered.id, "removed": entered.removed, **_row_json(row, words)}
            for entered, row in zip(pad.deals, pad.rows, strict=True)
        ],
    }


def deal_json(pad: ScorePad, place: int, words: Words) -> Json:
    """An entered deal: its bill if it counts, and its form if it can be corrected now."""
    row = pad.rows[place]
    return {
        "outcome": pad.deals[place].outcome,
        "bill": row.paid and plain(bill_of(pad, row.paid, words)),
        "form": row.opening and _form_json(pad, row.opening, words),
    }


def gains(deal: Game) -> list[int]:
    return [now - then for now, then in zip(deal.balances, deal.opening.balances, strict=True)]


def bill_of(pad: ScorePad, deal: Game, words: Words) -> Bill:
    scene, lines = _scene(pad, deal, words), []
    for payment in group_payments(deal.log, deal.count):
        own = None if payment.event.details else pad.form.reasons.get(payment.event.reason)
        why = words.phrase(own) if own else scene.payment_reason(payment.event)
        lines.append(bill_line(payment, why, scene.names, words))
    return Bill(lines, gains(deal))


def _scene(pad: ScorePad, deal: Game, words: Words) -> SceneBuilder:
    """The table's own wording, from a view that has the deal's chips and no cards."""
    match = pad.match_after(deal)
    view = replace(
        Match(pad.setup).view(None),
        opening=deal.opening,
        over=match.over,
        deals_played=match.deals_played,
        balances=deal.balances,
        points=deal.points,
        events=deal.log,
    )
    return scene_builder_for(pad.setup.game)(view, words)


def _row_json(row: Row, words: Words) -> Json:
    return {
        "gains": row.paid and gains(row.paid),
        "void": bool(row.paid and row.paid.void),
        "problem": row.problem and words.phrase(row.problem),
    }


def _form_json(pad: ScorePad, opening: Opening, words: Words) -> Json:
    scene = _scene(pad, pad.setup.game(pad.setup, opening, (), None), words)
    return {
        "title": scene.opening_sentence(),
        "dealer": opening.dealer,
        "role": scene.dealer_title(),
        "fields": [field.to_json(words) for field in pad.fields(opening.dealer)],
    }
