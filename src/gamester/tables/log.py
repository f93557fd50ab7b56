"""The format of a table's log: every kind of entry, and its fields.

These strings are in users' databases. Add a kind or an optional field if need be, but never
rename one, remove one or change its meaning.
"""

from collections.abc import Mapping
from types import UnionType
from typing import Any, NamedTuple

Fields = Mapping[str, type | UnionType]


class Entry(NamedTuple):
    kind: str
    at: float  # seconds since 1970
    data: dict[str, Any]  # stored as a JSON object


class EntryKind(NamedTuple):
    required: Fields = {}
    optional: Fields = {}
    # False where a new version would make moves stale, or show who has given a standing order.
    raises_version: bool = True
    private: bool = False  # only its own member is told


EXPIRED = "expired"

# A `member` is a number: 0 for the first to have joined, and so on. Tokens and keys are SHA-256.
ENTRY_KINDS: Mapping[str, EntryKind] = {
    # The next match's game. `changes` are house rules, and `party` cuts it to about ten minutes.
    "rules": EntryKind({"game": str, "reading": str, "changes": dict, "party": bool}),
    "settings": EntryKind(
        {}, {"pace": str, "paused": bool, "chances": bool, "hints": bool, "chat": bool}
    ),
    # The table has this name. It is private, and does not expire, until it is let go.
    "kept": EntryKind({"name": str}, raises_version=False),
    "let_go": EntryKind(raises_version=False),
    "invitations_cancelled": EntryKind(raises_version=False),
    # A person has a token, and a bot has none. A shared screen has no name.
    # Someone who plays on the `device_of` another member gets a "token" entry later.
    "joined": EntryKind(
        {"name": str | None, "bot": str | None, "token": str | None}, {"device_of": int}
    ),
    "token": EntryKind({"member": int, "token": str}, raises_version=False),
    # On a shared device: has asked for it out of turn; has finished looking at their hand.
    "picked": EntryKind({"member": int}, raises_version=False),
    "looked": EntryKind({"member": int}, raises_version=False),
    # `covered` is why a bot plays this person's seat: "away", "idle", "left", or "moved" by the
    # host's key during a deal with secret cards.
    # `removed` comes with `gone`, and says that it was the host's doing.
    # A `program` has a token as a person does, and says that it is someone's own bot.
    # At a kept table, someone `absent` is not seated. Only 1.1.0 wrote or read `regular`.
    "member": EntryKind(
        {"member": int},
        {"name": str, "gone": bool, "removed": bool, "wants_seat": bool, "covered": str | None}
        | {"program": bool, "absent": bool, "regular": bool},
    ),
    # Standing orders. `nine` is "auto", "play", "hold", "ask", or the card that the 9♦ replaces.
    # `wait` holds back all orders, and an auction, until this member's next move.
    # A page asks for `lively` pacing, and to `lay` its own cards. `tap` is a card to lay without
    # waiting, and `skip` drops the pauses until this member's next move.
    "orders": EntryKind(
        {"member": int},
        {"keep": bool, "turn": bool, "nine": str, "wait": bool}
        | {"lively": bool, "lay": bool, "tap": str, "skip": bool},
        raises_version=False,
        private=True,
    ),
    "seats": EntryKind({"members": list}),
    # `for_screen` is true while a shared screen that was away is to get hosting back.
    # A host who was `chosen`, by a player or the owner, may have come after the match began.
    "host": EntryKind({"member": int}, {"for_screen": bool, "chosen": bool}),
    # Has seen the cut or the bill.
    "ready": EntryKind({"member": int}, raises_version=False),
    "reacted": EntryKind({"member": int, "reaction": str}, raises_version=False),
    "said": EntryKind({"member": int, "text": str}, raises_version=False),
    # What a seat would give for `subject`, which its family names. 0 withdraws it.
    "interest": EntryKind({"seat": int, "subject": str, "amount": int}, raises_version=False),
    # A key moves a seat to another device, which is given `token`. The seat's earlier tokens
    # end only if it `revokes` them, which 1.0.0 never did.
    "key_made": EntryKind({"member": int, "key": str}, {"by_host": bool}, raises_version=False),
    "key_used": EntryKind({"key": str, "token": str}, {"revokes": bool}, raises_version=False),
    # The next match's cards are given. With no `dealer` there is a cut. Each of `deals` has a
    # "pack", "reshuffles" and "draws". `moves` has a [seat, move] for each made beforehand.
    "prepared": EntryKind(
        {"dealer": int | None, "deals": list, "note": str, "moves": list, "first_deal": int}
        | {"bot_seed": int | None, "allows_help": bool, "purpose": str},
        {"shuffle_seed": int | None, "locked": bool},
    ),
    # `options` are all written out. `cut` has a list of {"seat", "card"} for each round.
    "started": EntryKind({"options": dict, "dealer": int, "cut": list}),
    # Packs are written as in a record.
    "dealt": EntryKind({"pack": str}),
    # `id` is the client's own, on a move that a person sent.
    "moved": EntryKind({"seat": int, "move": str}, {"id": str, "reshuffles": list}),
    # The deal goes on from its first `moves` moves.
    "taken_back": EntryKind({"seat": int, "moves": int}),
    "closed": EntryKind(),
    # Back to the lobby, for the next match.
    "next": EntryKind(),
    # Makes the table a score pad, which has no seats. A later one changes its names or rules.
    "pad": EntryKind({"players": list, "dealer": int, "options": dict}),
    # Adds a deal, or replaces the one with that id. Its family's `pad.py` has the outcome's keys.
    "pad_deal": EntryKind({"id": str, "outcome": dict}),
    "pad_removed": EntryKind({"id": str, "removed": bool}),
    "pad_chip_value": EntryKind({"value": str}),
    # Always the last: the table is gone, and its rows will be deleted.
    EXPIRED: EntryKind(),
}
_FIELDS = {name: {**kind.required, **kind.optional} for name, kind in ENTRY_KINDS.items()}


def new_entry(kind: str, at: float, data: dict[str, Any]) -> Entry:
    """Raises rather than let anything that the format lacks into a database."""
    fields = _FIELDS[kind]
    for name, value in data.items():
        if name not in fields or not isinstance(value, fields[name]):
            raise TypeError(f"A {kind!r} entry cannot hold this {name!r}")
    if not data.keys() >= ENTRY_KINDS[kind].required.keys():
        raise TypeError(f"A {kind!r} entry lacks a field")
    return Entry(kind, at, data)
