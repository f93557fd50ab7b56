"""Shuffles that depend only on the seed and their own id, never on what was played before."""

import hashlib
import os
import struct
from collections.abc import Sequence

from gamester.core.cards import Card


def shuffled(cards: Sequence[Card], seed: int | None, shuffle_id: str) -> tuple[Card, ...]:
    """Sort the cards by 64 random bits each: from the system, or from a hash of the seed."""
    size = 52 * 8
    if seed is None:
        noise = os.urandom(size)
    else:
        noise = hashlib.shake_128(f"{seed:x}/{shuffle_id}".encode()).digest(size)
    keys = [*struct.unpack("<52Q", noise)]  # a list's __getitem__ is quicker than a tuple's
    return tuple(sorted(cards, key=keys.__getitem__))
