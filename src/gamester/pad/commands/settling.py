"""A chip's value, and marking a pad's reckoning as settled."""

from gamester.pad.commands.changing import PadRequest, change, stale
from gamester.pad.score_pad import ScorePad
from gamester.pad.settling import mark_for
from gamester.pad.state import PadDraft
from gamester.routing import Json, action
from gamester.scene.chip_value import read_chip_value
from gamester.words import Words


@action("pad/chip-value", of="pad")
async def set_chip_value(request: PadRequest, words: Words, value: str) -> Json:
    read_chip_value(value)

    def command(draft: PadDraft, _: ScorePad) -> None:
        if (tidied := " ".join(value.split())) != draft.state.settling.chip_value:
            draft.add("pad_chip_value", value=tidied)

    return await change(request, words, command)


@action("pad/settle", of="pad")
async def mark_as_settled(request: PadRequest, words: Words, mark: Json) -> Json:
    """Only the amounts that the page showed can be marked. Safe to repeat."""

    def command(draft: PadDraft, pad: ScorePad) -> None:
        for evening in draft.state.settling.evenings(pad):
            owing = mark_for(evening)
            if evening[0].is_settled and owing["began"] == mark.get("began"):
                return None
            if owing == mark and not pad.uncounted:
                return draft.add("pad_settled", **owing)
        raise stale()

    return await change(request, words, command)


@action("pad/unsettle", of="pad")
async def undo_mark(request: PadRequest, words: Words, id: int) -> Json:
    def command(draft: PadDraft, _: ScorePad) -> None:
        if id in draft.state.settling.marks:
            draft.add("pad_unsettled", id=id)

    return await change(request, words, command)
