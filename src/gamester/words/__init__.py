"""English and Russian.

Phrases are written in English where they are used, and translated in `ru/<package>.po`, which
`scripts/update_catalogues.py` rewrites. Each game's title, rule page and option labels are in
`<language>/games/<game>.toml`. See docs/translating.md.
"""

from gamester.words.game_words import game_words
from gamester.words.phrases import LANGUAGES, Words, words_in
from gamester.words.system_language import language_of_locale

__all__ = ["LANGUAGES", "Words", "game_words", "language_of_locale", "words_in"]
