"""Setting up a deal. It becomes a record, which the replay page shows and plays on from."""

import tomllib
from typing import Annotated

import tomli_w
from annotated_types import MaxLen

from gamester.catalogue import find_game, game_names
from gamester.core.errors import GamesterError
from gamester.core.hands import deal_layout
from gamester.core.notation import REST
from gamester.core.recording import FORMAT
from gamester.core.setup import Setup
from gamester.records.random_rest import with_random_rest
from gamester.routing import MOST_UPLOADED_BYTES, RULES, UPLOAD, Json, Query, route
from gamester.rulebook.template_values import house_rules
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.prepared.notes import PREPARED_NOTE, says_prepared
from gamester.web.page import Page
from gamester.web.query import form_values, setup_from_query
from gamester.words import Words

TRUMP, PACK = "trump", "pack"  # the piles that are no seat's


@route("GET", "/setup")
def setup_page(query: Query, words: Words) -> Page:
    """A rule page's link has its game and rules in the query."""
    try:
        setup, problem = _setup_in(query), ""
    except GamesterError as error:
        setup, problem = _setup_in({}), words.phrase(error.phrase)
    data = {
        "dealSetup": piles_of(setup, words),
        "problem": problem,
        "mostMegabytes": MOST_UPLOADED_BYTES // 1_000_000,
    }
    return Page("setup.html", data, 422 if problem else 200)


def _setup_in(query: Query) -> Setup:
    return setup_from_query(find_game(query.get("game") or _first_with_hands()), query, ["game"])


def _first_with_hands() -> str:
    setups = (setup_from_query(find_game(name), {}) for name in game_names())
    return next(each.game.name for each in setups if any(deal_layout(each, 0).places))


@route("GET", "/ui/setup/piles", RULES, runs="thread")
def changed_piles(query: Query, words: Words) -> Json:
    return piles_of(_setup_in(query), words)


def piles_of(setup: Setup, words: Words) -> Json:
    """Where cards can be put. A pile may take more than `dealt`, up to `most`."""
    names, cards = _player_names(len(setup.players), words), len(setup.cards)
    layout = deal_layout(setup, len(names) - 1)
    piles = [
        {"id": str(seat), "label": name, "dealt": size, "most": cards if layout.draws else size}
        for seat, (name, size) in enumerate(zip(names, layout.hand_sizes, strict=True))
    ]
    advice = words.say("Player 1 is eldest, and the last player deals.")
    if layout.trump is not None:
        piles.append({"id": TRUMP, "label": words.say("The turned trump"), "dealt": 1, "most": 1})
    if layout.draws:
        advice += " " + words.say("Cards past those dealt are the ones that the player will draw.")
    if not any(layout.places):
        piles = [{"id": PACK, "label": words.say("The top of the pack"), "dealt": 0, "most": cards}]
        advice = words.say("Nobody holds cards here. Choose the first to come off the pack.")
    return {
        "formValues": form_values(setup),
        "cards": [*map(str, setup.cards)],
        "piles": piles,
        "advice": advice,
    }


def _player_names(count: int, words: Words) -> list[str]:
    return [words.say("Player {number}", number=seat + 1) for seat in range(count)]


@route("POST", "/ui/setup/record", RULES, runs="thread")
def record_of_piles(
    words: Words,
    game: str,
    reading: str,
    options: Json,
    players: int,
    piles: Annotated[dict[str, Annotated[str, MaxLen(300)]], MaxLen(101)],
) -> Json:
    setup = MatchSettings.checked(game, reading, options, party=False).setup(players)
    names = _player_names(players, words)
    deal: Json = {"pack": piles.get(PACK) or REST}
    if hands := {name: piles[str(seat)] for seat, name in enumerate(names) if piles.get(str(seat))}:
        deal = {"hands": hands}
    if trump := piles.get(TRUMP):
        deal = {"hands": hands, "trump": trump}
    record = {
        "format": FORMAT,
        "game": setup.game.name,
        "reading": setup.reading,
        "players": names,
        "notes": words.phrase(PREPARED_NOTE),
        "options": {name: setup.options[name] for name in house_rules(setup)},
        "deal": [deal],
    }
    return {"text": with_random_rest(tomli_w.dumps(record).encode())}


@route("POST", "/ui/replay/random-rest", UPLOAD, runs="step-worker")
def pasted_record(upload: bytes, words: Words) -> Json:
    """One whose last deal is set up here, and not played, is marked as prepared."""
    text = with_random_rest(upload)
    if text != upload.decode("utf-8-sig"):
        record = tomllib.loads(text)
        notes = f"{record.get('notes', '')} {words.phrase(PREPARED_NOTE)}".strip()
        if not says_prepared(str(record.get("notes", ""))):
            text = tomli_w.dumps(record | {"notes": notes})
    return {"text": text}
