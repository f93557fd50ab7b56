"""Extract the phrases from Python, templates and scripts, and rewrite the Russian catalogues.

Run it after adding, changing, moving or removing a phrase, or moving a script. It keeps every
translation that any .po file has, and prints what is left to do. See docs/translating.md.
"""

import io
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).resolve().parent.parent / "src" / "gamester"
LANGUAGE = "ru"
UNUSED = "unused.po"

# Each function that takes a phrase, and which of its arguments those are.
SAY, PLURAL = {"say": (1,)}, {"plural": (1, 2)}
PYTHON_KEYWORDS = SAY | PLURAL | {"Phrase": (1,), "summary": (1,), "say_as": ((1, "c"), 2)}
# In JavaScript, Babel does not look inside the arguments of a call that it extracts. So each
# keyword has its own pass, which finds a `plural` that fills a blank of a `say`.
PASSES = [
    ("**.py", "python", PYTHON_KEYWORDS),
    ("**.html", "jinja2", SAY),
    ("**.js", "javascript", SAY),
    ("**.js", "javascript", PLURAL),
]
OPTIONS = {"**.js": {"jsx": False, "parse_template_string": True}, "**.html": {"silent": "no"}}


class Key(NamedTuple):
    english: str | tuple[str, str]
    context: str | None


class ConflictingTranslations(Exception):
    pass


def extract_phrases(source: Path) -> dict[Key, set[str]]:
    """The files that use each phrase, as paths under `source`."""
    files = defaultdict(set)
    for pattern, method, keywords in PASSES:
        # The default filter would skip folders whose names begin with `_`.
        found = extract_from_dir(
            source, [(pattern, method)], OPTIONS, keywords, directory_filter=lambda _: True
        )
        for path, _, english, _, context in found:
            files[Key(english, context)].add(Path(path).as_posix())
    return files


def read_translations(folder: Path) -> dict[Key, Message]:
    translations: dict[Key, Message] = {}
    first_seen: dict[Key, str] = {}
    for path in sorted(folder.glob("*.po")):
        # An entry at a time, because Babel would silently drop the second of two in one file.
        for entry in path.read_text("utf-8").split("\n\n"):
            for message in read_po(io.StringIO(entry), locale=LANGUAGE, abort_invalid=True):
                if not (message.id and any(message.string)):
                    continue
                key = Key(message.id, message.context)
                first_seen.setdefault(key, path.name)
                if translations.setdefault(key, message).string != message.string:
                    raise ConflictingTranslations(
                        f"{key.english!r} is translated in two ways, in {first_seen[key]} and "
                        f"{path.name}. Delete one of them."
                    )
    return translations


def catalogue_name(files: set[str]) -> str:
    """A phrase that several packages use is kept by the first of them in the alphabet."""
    packages = (path.split("/")[0] if "/" in path else "gamester" for path in files)
    return f"{min(packages)}.po" if files else UNUSED


def build_catalogues(
    phrases: dict[Key, set[str]], translations: dict[Key, Message]
) -> dict[str, str]:
    """Each file's text, by its name. It depends on no line number, date or order of the source."""
    catalogues: dict[str, Catalog] = defaultdict(lambda: Catalog(LANGUAGE))
    for key in phrases.keys() | translations.keys():
        files, old = phrases.get(key, set()), translations.get(key, Message(key.english))
        # Only scripts are recorded: a page is sent the phrases of those that it loads.
        scripts = [(path, None) for path in sorted(files) if path.endswith(".js")]
        catalogues[catalogue_name(files)].add(
            key.english, old.string, scripts, user_comments=old.user_comments, context=key.context
        ).flags.clear()
    return {name: _po_text(catalogue) for name, catalogue in catalogues.items()}


def _po_text(catalogue: Catalog) -> str:
    file = io.BytesIO()
    write_po(file, catalogue, width=100, omit_header=True, sort_output=True, include_lineno=False)
    return file.getvalue().decode().rstrip("\n") + "\n"


def update(source: Path) -> list[str]:
    """Rewrites the catalogues, and returns what is left for a person to do."""
    folder = source / "words" / LANGUAGE
    phrases, translations = extract_phrases(source), read_translations(folder)
    catalogues = build_catalogues(phrases, translations)
    for name, text in catalogues.items():
        (folder / name).write_text(text, "utf-8", newline="\n")
    for path in folder.glob("*.po"):
        if path.name not in catalogues:
            path.unlink()
    untranslated = [
        f"Translate in {catalogue_name(files)}: {key.english!r}"
        for key, files in phrases.items()
        if key not in translations
    ]
    unused = [f"Delete from {UNUSED}: {key.english!r}" for key in translations.keys() - phrases]
    return sorted(untranslated) + sorted(unused)


if __name__ == "__main__":
    try:
        left = update(SOURCE)
    except ConflictingTranslations as conflict:
        sys.exit(str(conflict))
    print("\n".join(left) or "Every phrase is translated.")
    sys.exit(1 if left else 0)
