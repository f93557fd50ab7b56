"""Table codes, tokens, and the keys that move a seat to another device."""

import hashlib
import secrets

# No vowels, so no words; and no letter that a Russian would read as a different one.
_LETTERS = "DFGJKLMNQRSTVWZ"
SHORTEST_CODE, LONGEST_CODE = 4, 16
_FROM_CYRILLIC = str.maketrans("КМТ", "KMT")


def new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    return "".join(typed.upper().translate(_FROM_CYRILLIC).replace("-", " ").split())


def new_token() -> str:
    return secrets.token_hex(20)


def bearer_token(authorization: str) -> str | None:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def hashed(secret: str) -> str:
    """All that is ever stored of a token or a key."""
    return hashlib.sha256(secret.encode()).hexdigest()
