"""Running a pad's command: as a change, or as a correction that can be previewed."""

from collections.abc import Callable

from gamester.core.errors import Phrase
from gamester.evening.results import labels
from gamester.pad.keeper import Keeper
from gamester.pad.live_pad import LivePad, pad_state_json
from gamester.pad.score_pad import ScorePad
from gamester.pad.state import PadDraft
from gamester.routing import CHANGE, Json
from gamester.tables.errors import Refusal
from gamester.tables.log.live_log import Request
from gamester.words import Words

PadRequest = Request[LivePad, Keeper]
Command = Callable[[PadDraft, ScorePad], None]
TIMED = CHANGE._replace(is_timed=True)  # it may pay every deal again, or write every bill


async def change(
    request: PadRequest, words: Words, command: Command, version: int | None = None
) -> Json:
    """A command that adds nothing is a repeat, and so is never stale."""

    def checked(draft: PadDraft) -> None:
        command(draft, draft.state.scores.pad)
        if draft.entries and version not in (None, draft.state.cursor.version):
            raise stale()

    await request.change(checked)
    return pad_state_json(request.live, request.caller, words)


async def correct(
    request: PadRequest, words: Words, command: Command, version: int | None, preview: bool
) -> Json:
    """A preview stores nothing, and answers with what the correction would change."""
    if not preview:
        return await change(request, words, command, version)
    state = request.live.state
    draft, pad = PadDraft(state, request.live.clock.now()), state.scores.pad
    command(draft, pad)
    corrected, names = state.pad_after(draft.entries), labels(pad.people, words)
    return {
        "version": state.cursor.version,
        "is_made": not draft.entries,
        "totals": [
            {"name": names[person], "before": before, "after": after}
            for person, (before, after) in enumerate(
                zip(pad.balances, corrected.balances, strict=True)
            )
            if before != after
        ],
        "uncounted": corrected.uncounted,
        "was_settled": state.settling.covered(pad) != state.settling.covered(corrected),
    }


def stale() -> Refusal:
    return Refusal("stale", Phrase("The pad has changed meanwhile. Check it, and save again."))


def place_of(pad: ScorePad, deal_id: str) -> int:
    if (place := pad.place_of(deal_id)) is None:
        raise Refusal("not_found", Phrase("This pad has no such deal."))
    return place


def keep_dealers(draft: PadDraft, pad: ScorePad) -> None:
    """1.1.0 stored no dealers. They are stored before a correction could shift them."""
    dealers = {
        entered.id: row.paid.dealer
        for entered, row in pad.counted_deals()
        if row.paid and entered.dealer is None
    }
    if dealers:
        draft.add("pad_dealers", dealers=dealers)
