"""Making a score pad and changing it. Every change answers with the pad's new state."""

from collections.abc import Callable, Sequence

from gamester.core.errors import Phrase
from gamester.pad.csv_export import pad_csv
from gamester.pad.display import deal_json
from gamester.pad.fields import Outcome
from gamester.pad.live_pad import LivePad, pad_state_json
from gamester.pad.score_pad import ScorePad, list_entries
from gamester.pad.state import Keeper, PadDraft, PadState
from gamester.routing import CHANGE, NEW_TABLE, Json, action, route
from gamester.scene.chip_value import read_chip_value
from gamester.tables.errors import Refusal, bad_request
from gamester.tables.log.live_log import Request
from gamester.tables.log.registry import Registry
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.roster.names import distinct_name
from gamester.tables.tokens import hashed, new_token
from gamester.words import Words

PadRequest = Request[LivePad, Keeper]
_LONGEST_ID = 64
_TIMED = CHANGE._replace(is_timed=True)  # an export writes every deal's bill


@route("POST", "/ui/pads", NEW_TABLE)
async def create_pad(
    registry: Registry, game: str, reading: str, options: Json, players: list[str], dealer: int
) -> Json:
    rules, token = MatchSettings.checked(game, reading, options, party=False), new_token()
    draft = PadDraft(PadState(""), registry.clock.now())
    draft.add("joined", name=None, bot=None, token=hashed(token))
    draft.add("host", member=0)
    _set_up(draft, rules, players, dealer)
    return {"code": (await registry.create(draft.entries)).state.code, "token": token}


@action("pad/deal", "reader", _TIMED, method="GET", of="pad")
def entered_deal(live: LivePad, words: Words, id: str) -> Json:
    pad = live.state.scores.pad
    return deal_json(pad, _place_of(pad, id), words)


@action("pad/csv", "reader", _TIMED, method="GET", of="pad")
def export(live: LivePad, words: Words) -> Json:
    pad = live.state.scores.pad
    name = f"gamester-{pad.setup.game.name}-{live.state.code}.csv"
    return {"name": name, "text": pad_csv(pad, words)}


@action("pad/setup", of="pad")
async def set_up(
    request: PadRequest, words: Words, reading: str, options: Json, players: list[str], dealer: int
) -> Json:
    """The deals that have been entered stay, and are counted by these rules."""

    def command(draft: PadDraft, pad: ScorePad) -> None:
        if pad.deals and len(players) != len(pad.setup.players):
            raise bad_request(Phrase("For another number of players, start a new pad."))
        rules = MatchSettings.checked(pad.setup.game.name, reading, options, party=False)
        _set_up(draft, rules, players, dealer)

    return await _change(request, words, command)


def _set_up(draft: PadDraft, rules: MatchSettings, players: Sequence[str], dealer: int) -> None:
    rules.setup(len(players)).seat_of(dealer)
    names: list[str] = []
    for typed in players:
        names.append(distinct_name(typed, names))
    draft.add("rules", **rules.to_log())
    draft.add("pad", players=names, dealer=dealer, options=dict(rules.setup(names).options))


@action("pad/enter", of="pad")
async def enter(request: PadRequest, words: Words, id: str, version: int, outcome: Json) -> Json:
    """Add a deal, or correct the one with that id. Safe to repeat."""
    if not (0 < len(id) <= _LONGEST_ID and id.isprintable()):
        raise bad_request(Phrase("A deal's id must be 1 to 64 printable characters."))

    def command(draft: PadDraft, pad: ScorePad) -> None:
        known = pad.place_of(id)
        place = len(pad.deals) if known is None else known
        checked = pad.checked(place, outcome)
        if known is not None and pad.deals[place].outcome == checked:
            return
        if version != draft.state.cursor.version:
            problem = Phrase("The pad has changed meanwhile. Check it, and save again.")
            raise Refusal("stale", problem)
        _require_room(pad, id, checked)
        draft.add("pad_deal", id=id, outcome=checked)

    return await _change(request, words, command)


@action("pad/remove", of="pad")
async def set_removed(request: PadRequest, words: Words, id: str, removed: bool) -> Json:
    def command(draft: PadDraft, pad: ScorePad) -> None:
        deal = pad.deals[_place_of(pad, id)]
        if deal.removed != removed:
            if not removed:
                _require_room(pad, id, deal.outcome)
            draft.add("pad_removed", id=id, removed=removed)

    return await _change(request, words, command)


@action("pad/chip-value", of="pad")
async def set_chip_value(request: PadRequest, words: Words, value: str) -> Json:
    read_chip_value(value)

    def command(draft: PadDraft, pad: ScorePad) -> None:
        if (tidied := " ".join(value.split())) != pad.chip_value:
            draft.add("pad_chip_value", value=tidied)

    return await _change(request, words, command)


async def _change(
    request: PadRequest, words: Words, command: Callable[[PadDraft, ScorePad], None]
) -> Json:
    await request.change(lambda draft: command(draft, draft.state.scores.pad))
    return pad_state_json(request.live.state, request.caller, words)


def _place_of(pad: ScorePad, deal_id: str) -> int:
    if (place := pad.place_of(deal_id)) is None:
        raise Refusal("not_found", Phrase("This pad has no such deal."))
    return place


def _require_room(pad: ScorePad, deal_id: str, outcome: Outcome) -> None:
    if problem := pad.why_no_room(deal_id, list_entries(outcome)):
        raise bad_request(problem)
