"""What a page is shown of a pad, in its language."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from gamester.core.deal import Opening
from gamester.core.match import Match
from gamester.core.setup import DEALS, Setup
from gamester.core.view import plain
from gamester.evening.results import labels
from gamester.pad.entered import EnteredDeal, Lineup
from gamester.pad.form import form_for
from gamester.pad.score_pad import ScorePad
from gamester.pad.tally import Position, Row, gains
from gamester.scene import scene_builder_for
from gamester.scene.builder import SceneBuilder
from gamester.scene.model import Bill
from gamester.scene.payments import bill_line, group_payments
from gamester.words import Words

Json = dict[str, Any]
Names = Mapping[int, str]  # by person, with namesakes told apart


def pad_json(pad: ScorePad, words: Words) -> Json:
    """Only the latest bill is here. `deal_json` has any other."""
    now, names = pad.position, labels(pad.people, words)
    everyone = range(len(names))
    is_open = not (now.over or now.blocked_by)
    full = pad.why_full() if is_open else None
    last = next((row for row in reversed(pad.rows) if row.paid), None)
    scores_points = now.lineup.setup.game.scores_points
    return {
        "names": pad.names,
        "labels": [names[person] for person in everyone],
        "chairs": pad.chairs,
        "balances": pad.balances,
        "points": [now.points.get(person) for person in everyone] if scores_points else None,
        "pot": now.opening.pot,
        "dealer": pad.dealer,
        "end": _end_json(now, names, words) if now.over else None,
        "bill": last and plain(bill_of(last, names, words)),
        "next": _form_json(now, pad.dealer, names, words) if is_open and not full else None,
        "full": full and words.phrase(full),
        **_list_json(pad, words),
    }


def deal_json(pad: ScorePad, deal_id: str, dealer: int | None, after: bool, words: Words) -> Json:
    """An entered deal, and the form for its place or for the place `after` it, if there is one."""
    place, entered = pad.place_of(deal_id), pad.deal(deal_id)
    assert place
    row, names = pad.rows[place], labels(pad.people, words)
    position = pad.position_at(place + after)
    if dealer is None and not after:
        dealer = entered.dealer
    return {
        "outcome": entered.outcome,
        "bill": row.paid and plain(bill_of(row, names, words)),
        "form": None if position.blocked_by else _form_json(position, dealer, names, words),
    }


def bill_of(row: Row, names: Names, words: Words) -> Bill:
    deal, lines = row.paid, []
    assert deal
    setup = _named(deal.setup, row.after.lineup.people, names)
    scene = _scene(setup, deal.opening, words, events=deal.log)
    for payment in group_payments(deal.log, deal.count):
        own = None if payment.event.details else row.after.form.reasons.get(payment.event.reason)
        why = words.phrase(own) if own else scene.payment_reason(payment.event)
        lines.append(bill_line(payment, why, scene.names, words))
    return Bill(lines, gains(deal))


def _named(setup: Setup, people: Iterable[int], names: Names) -> Setup:
    return replace(setup, players=tuple(names[person] for person in people))


def _scene(setup: Setup, opening: Opening, words: Words, **more: Any) -> SceneBuilder:
    """The table's own wording, from a view that has no cards."""
    view = replace(Match(setup).view(None), opening=opening, **more)
    return scene_builder_for(setup.game)(view, words)


def _end_json(now: Position, names: Names, words: Words) -> Json:
    """Anyone who played in the match can win it, even if they sat out its last deal."""
    people = [*now.chips]
    scene = _scene(
        _named(now.lineup.setup, people, names),
        now.opening,
        words,
        over=True,
        deals_played=now.opening.deals_played,
        balances=[*now.chips.values()],
        points=[now.points[person] for person in people],
    )
    return {
        "status": scene.status(),
        "winners": [people[seat] for seat in scene.view.winners],
        "length": _length_json(now),
    }


def _length_json(now: Position) -> Json | None:
    """The rule that ended the match, and values for it with which the match would go on."""
    options, played = now.lineup.setup.options, now.opening.deals_played
    if played >= options[DEALS.name]:
        return {"option": DEALS.name, "least": played + 1, "offered": played + len(now.form.seats)}
    if option := now.form.points_option:
        best = max(now.opening.points)
        return {"option": option, "least": best + 1, "offered": best + options[option]}
    return None


def _list_json(pad: ScorePad, words: Words) -> Json:
    lineups: list[Json] = []
    deals = []
    for item, row in zip(pad.items, pad.rows, strict=True):
        if isinstance(item, Lineup):
            if row.result:
                lineups[-1]["refunds"] = row.result.chips
            lineups.append(_lineup_json(item))
        else:
            deals.append(_row_json(item, row, words) | {"lineup": len(lineups) - 1})
    return {"lineups": lineups, "deals": deals}


def _lineup_json(lineup: Lineup) -> Json:
    game, reading, changes = lineup.setup.game.name, lineup.setup.reading, plain(lineup.changes)
    rules = {"game": game, "reading": reading, "options": changes, "players": len(lineup.people)}
    return {"rules": rules, "people": [*lineup.people], "refunds": None}


def _row_json(entered: EnteredDeal, row: Row, words: Words) -> Json:
    return {
        "id": entered.id,
        "removed": entered.removed,
        "annulled": entered.annulled,
        "gains": row.result and row.result.chips,
        "void": bool(row.paid and row.paid.void),
        "problem": row.problem and words.phrase(row.problem),
    }


def _form_json(position: Position, dealer: int | None, names: Names, words: Words) -> Json:
    opening = position.opening_for(dealer)
    setup = _named(position.lineup.setup, position.lineup.people, names)
    scene = _scene(setup, opening, words)
    return {
        "title": scene.opening_sentence(),
        "dealer": opening.dealer,
        "role": scene.dealer_title(),
        "players": setup.players,
        "fields": [field.to_json(words) for field in form_for(setup).fields(opening.dealer)],
    }
