"""The translations that a page's scripts need, by the locations that the catalogues record."""

from functools import cache
from typing import NamedTuple

from gamester.core.precomputed import precomputed
from gamester.web.assets import modules_of
from gamester.words.phrases import SOURCE_LANGUAGE, read_catalogues

_SCRIPTS = "web/static/"


class ScriptPhrases(NamedTuple):
    phrases: dict[str, str]  # by their English, with the blanks left open
    plurals: dict[str, list[str]]  # every form, by the English singular


@cache
def script_phrases(entry: str, language: str) -> ScriptPhrases:
    """For `entry` and all that it may load. Scripts fall back on their own English."""
    found = ScriptPhrases({}, {})
    if language == SOURCE_LANGUAGE:
        return found
    for script in modules_of(entry, with_lazy=True):
        if own := phrases_by_script(language).get(script):
            found.phrases.update(own.phrases)
            found.plurals.update(own.plurals)
    return found


@precomputed
def phrases_by_script(language: str) -> dict[str, ScriptPhrases]:
    by_script: dict[str, ScriptPhrases] = {}
    for message in read_catalogues(language):
        for path, _ in message.locations:
            if not path.startswith(_SCRIPTS):
                continue
            found = by_script.setdefault(path.removeprefix(_SCRIPTS), ScriptPhrases({}, {}))
            match message.id, message.string:
                case str(english), str(translated) if translated and translated != english:
                    found.phrases[english] = translated
                case (one, _), [*forms] if all(forms):
                    found.plurals[one] = forms
    return by_script
