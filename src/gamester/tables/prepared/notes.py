"""The `notes` that mark a record as prepared. A record has no other place to say so."""

from gamester.core.errors import Phrase
from gamester.words import LANGUAGES, words_in

PREPARED_NOTE = Phrase("A prepared deal, not a fair shuffle.")
PRACTICE_NOTE = Phrase("A practice deal.")
CHALLENGE_NOTE = Phrase("A challenge's deals: prepared, and the same for both sides.")


def daily_note(day: str) -> Phrase:
    return Phrase("The day's deals of {day}: prepared, and the same for all.", day=day)


def says_prepared(notes: str) -> bool:
    """In any language, and whatever the day."""
    phrases = PREPARED_NOTE, PRACTICE_NOTE, CHALLENGE_NOTE, daily_note("*")
    texts = (words_in(language).phrase(each) for language in LANGUAGES for each in phrases)
    return any(all(part in notes for part in text.split("*")) for text in texts)
