"""Table codes, tokens, and the keys that move a seat to another device."""

import hashlib
import secrets

# No vowels, so no words; and no letter that a Russian would read as a different one.
_LETTERS = "DFGJKLMNQRSTVWZ"
SHORTEST_CODE, LONGEST_CODE = 4, 16
_RUSSIAN_KEYS = "ВАПОЛДЬТЙКЫЕМЦЯ"  # what the keys of those letters type in the Russian layout
_LOOK_ALIKES = "КМТ"
_BY_KEY = str.maketrans(_RUSSIAN_KEYS, _LETTERS)
_BY_LOOK = str.maketrans(_LOOK_ALIKES, "KMT")
_KEYS_ONLY = frozenset(_RUSSIAN_KEYS) - set(_LOOK_ALIKES)


def new_code(length: int) -> str:
    """Never one of R, V and N alone: in the Russian layout that would read as K, M and T."""
    while True:
        code = "".join(secrets.choice(_LETTERS) for _ in range(length))
        if set(code) - set(_LOOK_ALIKES.translate(_BY_KEY)):
            return code


def derived_code(secret: str, length: int) -> str:
    """Always the same for one secret, of which it tells nothing."""
    number, base = int(hashed(secret), 16), len(_LETTERS)
    return "".join(_LETTERS[number // base**place % base] for place in range(length))


def read_code(typed: str) -> str:
    """Cyrillic is read by its keys or by its looks, never both, so one guess tries one code."""
    code = "".join(typed.upper().replace("-", " ").split())
    return code.translate(_BY_LOOK if _KEYS_ONLY.isdisjoint(code) else _BY_KEY)


def new_token() -> str:
    return secrets.token_hex(20)


def bearer_token(authorization: str) -> str | None:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def hashed(secret: str) -> str:
    """All that is ever stored of a token or a key."""
    return hashlib.sha256(secret.encode()).hexdigest()
