"""The code in a challenge's link. It is a stored format, pinned by each release's fixtures.

The code is base 32 without padding, in either case. Its first five bytes are the start of the
body's SHA-256. The rest is the body, XORed with SHAKE-128 of those five bytes.

The body is `_HEAD`, then the sender's result, and then the one that it answers, if any. The game is
its place in `SHORT_GAMES`. A result is `_RESULT_HEAD`, a signed score of two bytes for each deal,
and the name in UTF-8. Numbers are big-endian.
"""

import base64
import hashlib
import re
import struct
from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

from gamester.core.errors import GamesterError, Phrase, quoted
from gamester.tables.errors import bad_request
from gamester.tables.prepared.seeded_match import SHORT_GAMES, SeededMatch
from gamester.tables.roster.plain_text import plain_name

VERSION = 1
MOST_RESULTS = 2
MOST_CHARACTERS = 500
_CHECK_BYTES = 5
_HEAD = ">BB5s"  # the version, the game and the seed
_RESULT_HEAD = ">HBB"  # the player's number, and how many scores and bytes of name follow
_DAMAGED = Phrase("This link is cut short or altered. Ask your friend to send it again.")


class Result(NamedTuple):
    name: str
    player: int  # at random, so that a browser knows its own result whatever the names
    scores: Sequence[int]  # by deal


class Link(NamedTuple):
    challenge: str  # its id: the game, a hyphen, and the seed in ten hex digits
    results: Sequence[Result]  # the sender's, and then the one that it answers


def challenge_match(challenge: str) -> SeededMatch:
    game, _, seed = challenge.rpartition("-")
    if game not in SHORT_GAMES or not re.fullmatch("[0-9a-f]{10}", seed):
        raise bad_request(Phrase("There is no challenge “{name}”.", name=quoted(challenge)))
    return SeededMatch(game, f"challenge {challenge}")


def write_link(link: Link) -> str:
    rules, seed = challenge_match(link.challenge).rules, link.challenge.rpartition("-")[2]
    deals = rules.options["deals"]
    refusal = bad_request(Phrase("These results do not fit in a challenge's link."))
    if not 0 < len(link.results) <= MOST_RESULTS:
        raise refusal
    body = struct.pack(_HEAD, VERSION, SHORT_GAMES.index(rules.game), bytes.fromhex(seed))
    for name, player, scores in link.results:
        if not 0 < len(scores) <= deals:
            raise refusal
        text = plain_name(name).encode()
        try:
            body += struct.pack(_RESULT_HEAD, player, len(scores), len(text))
            body += struct.pack(f">{len(scores)}h", *scores) + text
        except struct.error:
            raise refusal from None
    return seal(body)


def read_link(code: str) -> Link:
    body = BytesIO(_unseal(code))

    def take(layout: str) -> tuple[Any, ...]:
        return struct.unpack(layout, body.read(struct.calcsize(layout)))

    if body.getvalue()[:1] > bytes([VERSION]):
        raise bad_request(
            Phrase("A newer Gamester made this link. Open it in one that is updated.")
        )
    try:
        _, game, seed = take(_HEAD)
        results = []
        while body.tell() < len(body.getvalue()):
            player, deals, size = take(_RESULT_HEAD)
            *scores, name = take(f">{deals}h{size}s")
            results.append(Result(plain_name(name.decode()), player, scores))
        link = Link(f"{SHORT_GAMES[game]}-{seed.hex()}", results)
        write_link(link)  # for its checks
    except (struct.error, IndexError, UnicodeError, GamesterError):
        raise bad_request(_DAMAGED) from None
    return link


def seal(body: bytes) -> str:
    """A checksum, and the body masked so that no score shows. Messengers leave base 32 alone."""
    check = hashlib.sha256(body).digest()[:_CHECK_BYTES]
    return base64.b32encode(check + _masked(body, check)).decode().rstrip("=").lower()


def _unseal(code: str) -> bytes:
    if len(code) > MOST_CHARACTERS:
        raise bad_request(_DAMAGED)
    try:
        sealed = base64.b32decode(code + "=" * (-len(code) % 8), casefold=True)
    except ValueError:
        raise bad_request(_DAMAGED) from None
    body = _masked(sealed[_CHECK_BYTES:], sealed[:_CHECK_BYTES])
    if seal(body) != code.lower():
        raise bad_request(_DAMAGED)
    return body


def _masked(data: bytes, key: bytes) -> bytes:
    mask = hashlib.shake_128(key).digest(len(data))
    return bytes(one ^ other for one, other in zip(data, mask, strict=True))
