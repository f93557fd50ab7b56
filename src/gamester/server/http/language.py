"""The language in which a request is answered."""

import re

from starlette.requests import HTTPConnection

from gamester.words import LANGUAGES, Words, words_in

_MOST_READ = 1000  # characters
# Possessive, or a long run of letters would take quadratic time.
_PREFERENCE = re.compile(r"\s*+([a-z]++)[-\w]*+\s*+(?:;\s*q=([01](?:\.\d*)?))?\s*")


def words_for(connection: HTTPConnection) -> Words:
    """The most wanted of our languages in `Accept-Language`, or English."""
    header = connection.headers.get("accept-language", "")[:_MOST_READ].lower()
    preferences = filter(None, map(_PREFERENCE.fullmatch, header.split(",")))
    ours = [(float(each[2] or 1), each[1]) for each in preferences if each[1] in LANGUAGES]
    weight, language = max(ours, key=lambda each: each[0], default=(0, "en"))
    return words_in(language if weight else "en")
