"""A record packed into the fragment of a link, which no server is sent, and unpacked again."""

import base64
import zlib

from gamester.core.errors import Phrase
from gamester.routing import MOST_UPLOADED_BYTES, UPLOAD, Json, route
from gamester.tables.errors import bad_request

MOST_LINK_CHARACTERS = 16_000


@route("POST", "/ui/replay/pack", UPLOAD, runs="step-worker")
def pack_record(upload: bytes) -> Json:
    """In base 32, since messengers read the signs of base 64 as formatting or as a link's end."""
    packed = base64.b32encode(zlib.compress(upload, 9)).decode().rstrip("=").lower()
    if len(packed) > MOST_LINK_CHARACTERS:
        problem = Phrase(
            "This match is too long for a link: it needs {needed} characters, and the limit is "
            "{most}. Download the record, and send the file.",
            needed=len(packed),
            most=MOST_LINK_CHARACTERS,
        )
        raise bad_request(problem)
    return {"packed": packed}


@route("POST", "/ui/replay/unpack", UPLOAD, runs="thread")
def unpack_record(upload: bytes) -> Json:
    if len(upload) > MOST_LINK_CHARACTERS:
        problem = Phrase("A link holds at most {most} characters.", most=MOST_LINK_CHARACTERS)
        raise bad_request(problem)
    inflater = zlib.decompressobj()
    try:
        compressed = base64.b32decode(upload + b"=" * (-len(upload) % 8), casefold=True)
        record = inflater.decompress(compressed, MOST_UPLOADED_BYTES + 1)
        if inflater.eof and len(record) <= MOST_UPLOADED_BYTES:
            return {"text": record.decode("utf-8-sig")}
    except (ValueError, zlib.error):
        record = b""
    if len(record) > MOST_UPLOADED_BYTES:
        most = MOST_UPLOADED_BYTES // 1_000_000
        raise bad_request(Phrase("The record in this link is over {most} MB.", most=most))
    raise bad_request(
        Phrase("This link is damaged or cut short. Ask for the whole link, or for the record.")
    )
