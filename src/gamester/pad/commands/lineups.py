"""Making a pad, and changing its people, their seats, the game and its rules."""

from collections.abc import Sequence

from gamester.core.errors import Phrase
from gamester.core.setup import check_player_count
from gamester.pad.commands.changing import (
    TIMED,
    PadRequest,
    change,
    correct,
    keep_dealers,
    place_of,
)
from gamester.pad.entered import Lineup
from gamester.pad.score_pad import ScorePad
from gamester.pad.state import PadDraft, PadState
from gamester.routing import NEW_TABLE, Json, action, route
from gamester.tables.errors import bad_request
from gamester.tables.log.registry import Registry
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.roster.names import distinct_name
from gamester.tables.tokens import hashed, new_token
from gamester.words import Words


@route("POST", "/ui/pads", NEW_TABLE)
async def create_pad(
    registry: Registry, game: str, reading: str, options: Json, players: list[str], dealer: int
) -> Json:
    rules, token = MatchSettings.checked(game, reading, options, party=False), new_token()
    setup = rules.setup(len(players))
    setup.seat_of(dealer)
    draft = PadDraft(PadState(""), registry.clock.now())
    draft.add("joined", name=None, bot=None, token=hashed(token))
    draft.add("host", member=0)
    draft.add("rules", **rules.to_log())
    draft.add("pad", players=_distinct(players), dealer=dealer, options=dict(setup.options))
    return {"code": (await registry.create(draft.entries)).state.code, "token": token}


@action("pad/players", of="pad")
async def set_players(
    request: PadRequest,
    words: Words,
    version: int,
    chairs: list[int],
    sitting_out: list[int],
    newcomers: list[str],
    dealer: int,
) -> Json:
    """From now on. Everyone who is here, clockwise; the newcomers take the next numbers."""

    def command(draft: PadDraft, pad: ScorePad) -> None:
        _require_room(pad, len(newcomers))
        names = [*pad.names, *newcomers]
        _check_people(chairs, len(names))
        # In the order of coming, so that a refusal names the one who was here first.
        _distinct([names[person] for person in sorted(chairs)])
        for person, typed in enumerate(newcomers, start=len(pad.names)):
            draft.add("pad_person", person=person, name=distinct_name(typed, ()))
        if chairs != pad.present:
            draft.add("pad_present", people=chairs)
        people = [person for person in chairs if person not in sitting_out]
        check_player_count(pad.lineup.setup.game, len(people))
        if dealer not in people:
            raise bad_request(Phrase("The dealer must be one of those who play."))
        if tuple(people) != pad.lineup.people:
            _line_up(draft, pad, _rules_of(pad.lineup), people, people.index(dealer))
        elif people.index(dealer) != pad.dealer:
            draft.add("pad_next_dealer", dealer=people.index(dealer))

    return await change(request, words, command, version)


@action("pad/rules", of="pad")
async def set_rules(
    request: PadRequest, words: Words, version: int, game: str, reading: str, options: Json
) -> Json:
    """From now on. Once a match is over it begins another, even by the same rules."""
    rules = MatchSettings.checked(game, reading, options, party=False)

    def command(draft: PadDraft, pad: ScorePad) -> None:
        if pad.position.over or rules != _rules_of(pad.lineup):
            _require_room(pad)
            _line_up(draft, pad, rules, pad.lineup.people, pad.dealer)

    return await change(request, words, command, version)


@action("pad/length", kind=TIMED, of="pad")
async def set_length(
    request: PadRequest, words: Words, version: int, option: str, value: int, preview: bool = False
) -> Json:
    def command(draft: PadDraft, pad: ScorePad) -> None:
        options = pad.lineup.setup.options
        if option not in options.keys() & {"deals", pad.position.form.points_option}:
            raise bad_request(Phrase("This rule does not set the match's length."))
        _rules_of(pad.lineup).amended(options={**pad.lineup.changes, option: value})
        if value != options[option]:
            draft.add("pad_length", option=option, value=value)

    return await correct(request, words, command, version, preview)


@action("pad/correct-lineup", kind=TIMED, of="pad")
async def correct_lineup(
    request: PadRequest,
    words: Words,
    version: int,
    id: str,
    people: list[int],
    reading: str,
    options: Json,
    preview: bool = False,
) -> Json:
    """Who really sat in each seat, and the real rules, from that deal until the next change."""

    def command(draft: PadDraft, pad: ScorePad) -> None:
        position = pad.position_at(place_of(pad, id))
        lineup = position.lineup
        _check_people(people, len(pad.names))
        if len(people) != len(lineup.people):
            raise bad_request(Phrase("A correction cannot change how many played."))
        rules = _rules_of(lineup).amended(reading=reading, options=options)
        if (rules, tuple(people)) != (_rules_of(lineup), lineup.people):
            _require_room(pad)
            keep_dealers(draft, pad)
            draft.add("pad_lineup_from", deal=id, **_fields(rules, people, position.opening.dealer))

    return await correct(request, words, command, version, preview)


@action("pad/rename", kind=TIMED, of="pad")
async def rename(request: PadRequest, words: Words, person: int, name: str) -> Json:
    """The person stays the same, and so keeps their chips."""

    def command(draft: PadDraft, pad: ScorePad) -> None:
        _check_people([person], len(pad.names))
        mended = distinct_name(name, [pad.names[each] for each in pad.chairs if each != person])
        if mended != pad.names[person]:
            draft.add("pad_person", person=person, name=mended)

    return await change(request, words, command)


def _line_up(
    draft: PadDraft, pad: ScorePad, rules: MatchSettings, people: Sequence[int], dealer: int
) -> None:
    fields = _fields(rules, people, dealer)
    draft.add("pad_lineup", game=rules.game.name, new_match=pad.position.over, **fields)


def _fields(rules: MatchSettings, people: Sequence[int], dealer: int) -> Json:
    return {
        "reading": rules.reading,
        "changes": dict(rules.changes),
        "options": dict(rules.setup(len(people)).options),
        "people": [*people],
        "dealer": dealer,
    }


def _rules_of(lineup: Lineup) -> MatchSettings:
    """Checked again, so that values from a log compare equal with those from a request."""
    setup = lineup.setup
    return MatchSettings.checked(setup.game.name, setup.reading, lineup.changes, party=False)


def _distinct(typed: Sequence[str]) -> list[str]:
    names: list[str] = []
    for each in typed:
        names.append(distinct_name(each, names))
    return names


def _check_people(people: Sequence[int], count: int) -> None:
    if not all(0 <= person < count for person in people):
        raise bad_request(Phrase("This pad has no such person."))
    if len(set(people)) < len(people):
        raise bad_request(Phrase("Nobody can have two seats."))


def _require_room(pad: ScorePad, newcomers: int = 0) -> None:
    if problem := pad.why_no_lineup(newcomers):
        raise bad_request(problem)
