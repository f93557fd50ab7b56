"""What makes a match a prepared one: its given cards, and the moves that are already made."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from gamester.core.errors import Phrase
from gamester.core.match import Match
from gamester.core.notation import card_tokens, read_card
from gamester.core.setup import Setup
from gamester.tables.errors import bad_request
from gamester.tables.log.entries import EXPIRED, Fields

# Of the "prepared" entry, which comes before a match's "started". They are `Preparation`'s own.
REQUIRED_FIELDS: Fields = {
    "dealer": int | None,
    "deals": list,
    "note": str,
    "moves": list,
    "first_deal": int,
    "bot_seed": int | None,
    "allows_help": bool,
    "purpose": str,
}
OPTIONAL_FIELDS: Fields = {"shuffle_seed": int | None, "locked": bool}
PRACTICE = "practice"  # a purpose
_ALLOWED_WHEN_LOCKED = {"dealt", "moved", "orders", "ready", "reacted", "avatar", "closed", EXPIRED}


class PreparedDeal(NamedTuple):
    """Packs and cards are written as in a record."""

    pack: str
    reshuffles: Sequence[str] = ()
    draws: Sequence[str] = ()  # the cards named for each seat to draw, if any are

    def deal_to(self, match: Match) -> None:
        match.next_deal(self.pack, self.reshuffles)
        if self.draws:
            match.deal.named_draws = tuple(
                tuple(read_card(token, match.setup.cards) for token in card_tokens(cards))
                for cards in self.draws
            )


class Preparation(NamedTuple):
    dealer: int | None  # of the first deal; None for a cut
    deals: Sequence[PreparedDeal]  # void ones count; any deal after these is shuffled
    note: str  # for the record
    moves: Sequence[tuple[int, str]] = ()  # from the first deal on
    first_deal: int = 1  # where play begins, if `moves` finish the deals before it
    bot_seed: int | None = None  # makes each bot's move depend on its view alone
    allows_help: bool = True  # hints, take-back and another try
    purpose: str = ""  # lets whoever prepared the match recognise it
    shuffle_seed: int | None = None  # for the cut, and every pack and reshuffle that is not given
    locked: bool = False  # the table has no other match, and its players and rules stay

    def to_log(self) -> dict[str, Any]:
        return {
            "dealer": self.dealer,
            "deals": [
                {"pack": pack, "reshuffles": list(reshuffles), "draws": list(draws)}
                for pack, reshuffles, draws in self.deals
            ],
            "note": self.note,
            "moves": [[seat, str(move)] for seat, move in self.moves],
            "first_deal": self.first_deal,
            "bot_seed": self.bot_seed,
            "allows_help": self.allows_help,
            "purpose": self.purpose,
            "shuffle_seed": self.shuffle_seed,
            "locked": self.locked,
        }

    @classmethod
    def from_log(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            data["dealer"],
            [
                PreparedDeal(deal["pack"], deal["reshuffles"], deal["draws"])
                for deal in data["deals"]
            ],
            data["note"],
            [(seat, move) for seat, move in data["moves"]],
            data["first_deal"],
            data["bot_seed"],
            data["allows_help"],
            data["purpose"],
            data.get("shuffle_seed"),
            data.get("locked", False),
        )

    def new_match(self, setup: Setup) -> Match:
        return Match(setup, "cut" if self.dealer is None else self.dealer, self.shuffle_seed)

    def deal_numbered(self, number: int) -> PreparedDeal | None:
        return self.deals[number - 1] if number <= len(self.deals) else None


def is_practice(prepared: Preparation | None) -> bool:
    return prepared is not None and prepared.purpose == PRACTICE


def check_allowed_when_locked(kind: str, data: Mapping[str, Any]) -> None:
    """A locked table's one match is played, paused or ended, whichever route asks."""
    if kind in _ALLOWED_WHEN_LOCKED:
        return
    # At the instant pace bots would not wait for the person to speak first.
    if kind == "settings" and data.keys() <= {"paused", "pace"} and data.get("pace") != "instant":
        return
    raise bad_request(Phrase("This table is for one match, with fixed players and rules."))
