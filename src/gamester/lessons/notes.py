"""A teacher's words, as a page shows them and as it speaks them."""

from gamester.scene.faces import spoken
from gamester.words import Words


def note_json(text: str, words: Words) -> dict[str, str]:
    return {"text": text, "spoken": spoken(text.replace("*", ""), words)}
