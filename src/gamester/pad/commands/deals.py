"""Entering, correcting and reading a pad's deals."""

from gamester.core.errors import Phrase
from gamester.pad.commands.changing import TIMED, PadRequest, correct, keep_dealers, place_of
from gamester.pad.csv_export import pad_csv
from gamester.pad.display import deal_json
from gamester.pad.entered import EnteredDeal, list_entries
from gamester.pad.fields import Outcome, impossible, read_outcome
from gamester.pad.live_pad import LivePad
from gamester.pad.score_pad import ScorePad
from gamester.pad.state import PadDraft
from gamester.routing import Json, action
from gamester.tables.errors import bad_request
from gamester.tables.log.draft import given
from gamester.words import Words

_LONGEST_ID = 64


@action("pad/deal", "reader", TIMED, method="GET", of="pad")
def entered_deal(
    live: LivePad, words: Words, id: str, dealer: int | None = None, side: str = ""
) -> Json:
    place_of(live.state.scores.pad, id)
    return deal_json(live.state.scores.pad, id, dealer, side == "after", words)


@action("pad/csv", "reader", TIMED, method="GET", of="pad")
def export(live: LivePad, words: Words) -> Json:
    pad = live.state.scores.pad
    name = f"gamester-{pad.lineup.setup.game.name}-{live.state.code}.csv"
    return {"name": name, "text": pad_csv(pad, words)}


@action("pad/enter", kind=TIMED, of="pad")
async def enter(
    request: PadRequest,
    words: Words,
    id: str,
    version: int,
    outcome: Json | None = None,
    dealer: int | None = None,
    annulled: bool = False,
    before: str | None = None,
    after: str | None = None,
    preview: bool = False,
) -> Json:
    """Correct the deal with that id, or add one: `before` or `after` another, or else the next.

    Safe to repeat. An annulled deal keeps whatever outcome it had.
    """
    if not (0 < len(id) <= _LONGEST_ID and id.isprintable()):
        raise bad_request(Phrase("A deal's id must be 1 to 64 printable characters."))

    def command(draft: PadDraft, pad: ScorePad) -> None:
        known, beside = pad.deal(id) if pad.place_of(id) else None, {}
        if known:
            place, usual = place_of(pad, id), known.dealer
        elif neighbour := before or after:
            place, usual = place_of(pad, neighbour) + (not before), None
            beside = {"before" if before else "after": neighbour}
        elif pad.position.over:
            raise impossible(Phrase("The match is over before this deal."))
        else:
            place, usual = len(pad.items), pad.dealer
        position = pad.position_at(place)
        seat = position.opening_for(usual if dealer is None else dealer).dealer
        if annulled:
            stored = known.outcome if known else {}
        else:
            stored = read_outcome(position.form.fields_for(seat), outcome or {})
        deal = EnteredDeal(id, stored, known.at if known else 0, seat, annulled)
        position.pay(deal)
        if deal == known:
            return
        _require_room(pad, id, stored)
        if place < len(pad.items):
            keep_dealers(draft, pad)
        more = given(annulled=annulled or None, **beside)
        draft.add("pad_deal", id=id, outcome=stored, dealer=seat, **more)

    return await correct(request, words, command, version, preview)


@action("pad/remove", kind=TIMED, of="pad")
async def set_removed(
    request: PadRequest,
    words: Words,
    id: str,
    removed: bool,
    version: int | None = None,
    preview: bool = False,
) -> Json:
    def command(draft: PadDraft, pad: ScorePad) -> None:
        place_of(pad, id)
        deal = pad.deal(id)
        if deal.removed == removed:
            return
        if removed:
            keep_dealers(draft, pad)
        else:  # if 1.1.0 removed it, the later dealers shift back
            _require_room(pad, id, deal.outcome)
        draft.add("pad_removed", id=id, removed=removed)

    return await correct(request, words, command, version, preview)


def _require_room(pad: ScorePad, deal_id: str, outcome: Outcome) -> None:
    if problem := pad.why_no_room(deal_id, list_entries(outcome)):
        raise bad_request(problem)
