"""The expert's value for a move, with its reason."""

from typing import NamedTuple

from gamester.core.errors import Phrase
from gamester.core.moves import Move


class Assessment(NamedTuple):
    move: Move
    value: float  # chips that the seat can expect to gain, from now to the end of the deal
    reason: Phrase


class ExactAssessment(Assessment):
    """Its value is a promise: with best play the seat gains no less, whatever the others do."""

    __slots__ = ()
