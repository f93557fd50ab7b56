"""Playing on from a position of a record, against bots."""

from collections.abc import Sequence
from itertools import count
from typing import Annotated

from annotated_types import Interval, MaxLen

from gamester.core.errors import GamesterError, Phrase
from gamester.core.match import Match
from gamester.core.notation import write_pack
from gamester.records import play_through
from gamester.routing import NEW_TABLE, UPLOAD, Json, route
from gamester.rulebook.template_values import house_rules
from gamester.tables.errors import bad_request
from gamester.tables.live_table import LiveTable
from gamester.tables.log.registry import Registry
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.prepared.commands import open_prepared_table
from gamester.tables.prepared.notes import PREPARED_NOTE
from gamester.tables.prepared.preparation import Preparation, PreparedDeal
from gamester.tables.roster.names import distinct_name
from gamester.tables.tokens import new_token
from gamester.web.replay.positions import Count, position_in
from gamester.words import Words

# The deals before a position are played again at the table, for their chips and for its record.
MOST_DEALS = 50
MOST_MOVES = 1500


@route("POST", "/ui/replay/position", UPLOAD, runs="step-worker")
def position_to_play(upload: bytes, words: Words, deal: Count, made: Count) -> Json:
    """What `/ui/prepared` takes. Too late in a record, the deal is played as a first one."""
    position = position_in(upload, deal, made)
    played: list[tuple[int, PreparedDeal, Sequence[tuple[int, str]]]] = []

    def keep(match: Match) -> None:
        if match.deal_number <= deal:
            pack, *reshuffles = map(write_pack, match.deal.packs)
            given = PreparedDeal(pack, reshuffles, [*map(write_pack, match.deal.named_draws)])
            moves = match.deal.moves[: made if match.deal_number == deal else None]
            played.append((match.dealer, given, moves))

    play_through(upload, keep)
    is_whole = len(played) <= MOST_DEALS and sum(len(each[2]) for each in played) <= MOST_MOVES
    dealers, deals, moves = zip(*(played if is_whole else played[-1:]), strict=True)
    setup = position.setup
    return {
        "game": setup.game.name,
        "reading": setup.reading,
        "options": {name: setup.options[name] for name in house_rules(setup)},
        "players": _names_for_a_table(setup.players, words),
        "dealer": dealers[0],
        "packs": [each.pack for each in deals],
        "reshuffles": [each.reshuffles for each in deals],
        "draws": [each.draws for each in deals],
        "moves": [(seat, str(move)) for each in moves for seat, move in each],
        "length": position.deals_played + 1 if is_whole else 1,
    }


def _names_for_a_table(names: Sequence[str], words: Words) -> list[str]:
    """A record may have names that are too long for a table, or too much alike."""
    kept: list[str] = []
    for name in names:
        for number in count(len(kept) + 1):
            try:
                kept.append(distinct_name(name, kept))
                break
            except GamesterError:
                name = words.say("Player {number}", number=number)
    return kept


@route("POST", "/ui/prepared", NEW_TABLE)
async def open_position(
    registry: Registry,
    words: Words,
    game: str,
    reading: str,
    options: Json,
    players: Annotated[list[str], MaxLen(100)],
    dealer: int,
    packs: Annotated[list[str], MaxLen(MOST_DEALS)],
    reshuffles: list[list[str]],
    draws: list[list[str]],
    moves: Annotated[list[tuple[int, str]], MaxLen(2 * MOST_MOVES)],
    length: Annotated[int, Interval(ge=1, le=MOST_DEALS)],
    seat: int,
    bot: str = "casual",
) -> Json:
    """The match is `length` deals long, so that it ends with the position's own."""
    if not 0 < len(packs) == len(reshuffles) == len(draws):
        raise bad_request(Phrase("Each deal needs a pack, with its reshuffles and draws."))
    rules = MatchSettings.checked(game, reading, options, party=False)
    short = rules.amended(options={**rules.changes, "deals": length})
    setup = short.setup(_names_for_a_table(players, words))
    preparation = Preparation(
        setup.seat_of(dealer),
        [*map(PreparedDeal, packs, reshuffles, draws)],
        words.phrase(PREPARED_NOTE),
        moves,
        first_deal=len(packs),
    )
    bots = [None if each == seat else bot for each in range(len(players))]
    token = new_token()
    live = await LiveTable.create(
        registry, lambda draft: open_prepared_table(draft, rules, setup, bots, token, preparation)
    )
    return {"code": live.table.code, "token": token, "seat": seat}
