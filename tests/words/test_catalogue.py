"""Every phrase in the source has one Russian translation, with the same blanks."""

import string
from collections import defaultdict
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import gamester
from gamester.words import language_of_locale, words_in

SOURCE = Path(gamester.__file__).parent
KEYWORDS = {
    "Phrase": (1,),
    "say": (1,),
    "summary": (1,),
    "say_as": ((1, "c"), 2),
    "plural": (1, 2),
}


@pytest.fixture(scope="module")
def used():
    found = extract_from_dir(str(SOURCE), [("**.py", "python")], keywords=KEYWORDS)
    return {(context, text): f"{file}:{line}" for file, line, text, _, context in found}


@pytest.fixture(scope="module")
def translated():
    found = defaultdict(dict)
    for path in (SOURCE / "words" / "ru").glob("*.po"):
        with path.open("rb") as file:
            for message in read_po(file, locale="ru", abort_invalid=True):
                if message.id:
                    found[message.context, message.id][path.name] = message.string
    return found


def blanks(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_no_phrase_is_missing(used, translated):
    missing = [f"{place}: {key}" for key, place in used.items() if key not in translated]
    assert used
    assert not missing, "\n".join(missing)


def test_no_translation_is_left_over(used, translated):
    unused = [f"{', '.join(files)}: {key}" for key, files in translated.items() if key not in used]
    assert not unused, "\n".join(unused)


def test_no_phrase_is_translated_in_two_ways(translated):
    assert [files for files in translated.values() if len(set(files.values())) > 1] == []


def test_translations_keep_the_blanks_and_have_three_plural_forms(translated):
    for (_, english), files in translated.items():
        for russian in files.values():
            if isinstance(english, tuple):
                assert len(russian) == 3, english
                assert all(form and blanks(form) == blanks(english[1]) for form in russian), english
            else:
                assert russian, english
                assert blanks(russian) == blanks(english), english


def test_russian_plurals():
    assert [words_in("ru").chips(n) for n in (0, 1, 2, 5, 11, 21, 22, 111)] == [
        *("0 фишек", "1 фишка", "2 фишки", "5 фишек"),
        *("11 фишек", "21 фишка", "22 фишки", "111 фишек"),
    ]


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "ru_RU"}, "ru"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "uk:ru:en"}, "ru"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, variables, language):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language_of_locale() == language
