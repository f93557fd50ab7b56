"""Matches whose cards are given, and not shuffled. Everyone at the table is told so."""

from collections.abc import Sequence

from gamester.core.errors import Phrase
from gamester.core.setup import Setup
from gamester.routing import RequestKind, action
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request
from gamester.tables.play.commands import close, is_current
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.prepared.preparation import Preparation
from gamester.tables.roster import seating
from gamester.tables.tokens import hashed


def open_prepared_table(
    draft: Draft,
    rules: MatchSettings,
    setup: Setup,
    bots: Sequence[str | None],
    token: str,
    preparation: Preparation,
    pace: str = "relaxed",
) -> None:
    """A new table, with this match begun. `rules` are for its later matches.

    `bots` has a bot's name for each of the setup's players, and None for the one who has `token`.
    """
    if len(bots) != len(setup.players) or list(bots).count(None) != 1:
        raise bad_request(Phrase("Choose one seat to play."))
    own = bots.index(None)
    order = sorted(range(len(bots)), key=lambda seat: seat != own)  # the host is member 0
    draft.add("rules", **rules.to_log())
    draft.add("settings", pace=pace)
    for seat in order:
        bot = bots[seat]
        draft.add(
            "joined",
            name=setup.players[seat],
            bot=None if bot is None else seating.checked_bot(bot, setup.game),
            token=hashed(token) if seat == own else None,
        )
    draft.add("host", member=0)
    draft.add("seats", members=[order.index(seat) for seat in range(len(bots))])
    start_prepared(draft, setup, preparation)
    _wait_for_choice(draft, own, member=0)


def start_prepared(draft: Draft, setup: Setup, preparation: Preparation) -> None:
    """From the lobby. `setup` has the table's game and reading, and the names of those seated."""
    if any(len(deal.draws) not in (0, len(setup.players)) for deal in preparation.deals):
        raise bad_request(Phrase("Give the cards to draw for every seat, or for none."))
    draft.start(preparation.new_match(setup), preparation)
    match = draft.match
    for seat, move in preparation.moves:
        while not match.to_act:
            draft.deal()
        draft.play(seat, move)
    while match.deal_number < preparation.first_deal:
        draft.deal()


def _wait_for_choice(draft: Draft, seat: int, member: int) -> None:
    """Or a standing order or a countdown could make the very choice that they came to make."""
    if draft.match.deal.moves and len(draft.match.legal_moves(seat)) > 1:
        draft.add("orders", member=member, wait=True)


@action("again", "host", RequestKind("again", "tables"))  # it writes as much as a new table
def try_again(draft: Draft, match: int) -> None:
    """Ends that match if need be, and begins the next from the same position."""
    table = draft.table
    if not is_current(table, match):
        return
    if not (table.play.match and table.play.prepared and table.play.prepared.allows_help):
        raise bad_request(Phrase("This match cannot be tried again."))
    if any(member.gone for member in table.roster.seats):
        raise bad_request(Phrase("A player has left, so this match cannot be tried again."))
    close(draft, match)
    draft.add("next")
    start_prepared(draft, table.play.match.setup, table.play.prepared)
    for seat, member in enumerate(table.roster.seats):
        if not member.bot:
            _wait_for_choice(draft, seat, member.id)
