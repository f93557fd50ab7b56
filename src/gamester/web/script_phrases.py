"""The translations that a page's scripts need, by the locations that the catalogues record."""

from functools import cache
from typing import NamedTuple

from gamester.web.assets import modules_of
from gamester.words.phrases import SOURCE_LANGUAGE, read_catalogues


class ScriptPhrases(NamedTuple):
    phrases: dict[str, str]  # by their English, with the blanks left open
    plurals: dict[str, list[str]]  # every form, by the English singular


@cache
def script_phrases(entry: str, language: str) -> ScriptPhrases:
    """For `entry` and all that it imports. Scripts fall back on their own English."""
    found = ScriptPhrases({}, {})
    if language == SOURCE_LANGUAGE:
        return found
    scripts = {f"web/static/{module}" for module in modules_of(entry)}
    for message in read_catalogues(language):
        if scripts.isdisjoint(path for path, _ in message.locations):
            continue
        match message.id, message.string:
            case str(english), str(translated) if translated and translated != english:
                found.phrases[english] = translated
            case (one, _), [*forms] if all(forms):
                found.plurals[one] = forms
    return found
