"""Every phrase in the source has one Russian translation, with the same blanks."""

import string
from importlib.util import module_from_spec, spec_from_file_location

import pytest
from support import ROOT

from gamester.words import language_of_locale, words_in

spec = spec_from_file_location("update_catalogues", ROOT / "scripts" / "update_catalogues.py")
script = module_from_spec(spec)
spec.loader.exec_module(script)

FOLDER = script.SOURCE / "words" / "ru"
ADVICE = "Run `python scripts/update_catalogues.py`, and do what it prints."


@pytest.fixture(scope="module")
def used():
    return script.extract_phrases(script.SOURCE)


@pytest.fixture(scope="module")
def translated():
    return script.read_translations(FOLDER)


def catalogues_in(folder):
    return {path.name: path.read_text("utf-8") for path in folder.glob("*.po")}


def blanks(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_no_phrase_is_missing(used, translated):
    assert used
    assert used.keys() - translated.keys() == set(), ADVICE


def test_no_translation_is_left_over(used, translated):
    assert translated.keys() - used.keys() == set(), ADVICE


def test_the_catalogues_are_up_to_date_and_hold_each_phrase_once(used, translated):
    found, expected = catalogues_in(FOLDER), script.build_catalogues(used, translated)
    assert [name for name in found | expected if found.get(name) != expected.get(name)] == [], (
        ADVICE
    )


def test_translations_keep_the_blanks_and_have_three_plural_forms(translated):
    for (english, _), message in translated.items():
        russian = message.string
        if isinstance(english, tuple):
            assert len(russian) == 3, english
            assert all(form and blanks(form) == blanks(english[1]) for form in russian), english
        else:
            assert blanks(russian) == blanks(english), english


def write_files(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")


def entry(english, russian):
    return f'msgid "{english}"\nmsgstr "{russian}"\n'


def test_an_update_files_phrases_by_package_and_loses_no_translation(tmp_path):
    write_files(
        tmp_path,
        {
            "core/_hidden/a.py": 'Phrase("Yes")',
            "web/static/a.js": '`${say("Yes")}`; say("No", {n: plural("{n} cat", "{n} cats", 2)});',
            "words/ru/old.po": "\n".join([entry("Yes", "Да"), entry("Gone", "Нет его")]),
            "words/ru/new.po": "\n".join([entry("Yes", "Да"), entry("No", "Нет")]),
        },
    )
    location = "#: web/static/a.js\n"
    cats = 'msgid "{n} cat"\nmsgid_plural "{n} cats"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""\n'
    for _ in "first run", "second run":
        assert script.update(tmp_path) == [
            "Translate in web.po: ('{n} cat', '{n} cats')",
            "Delete from unused.po: 'Gone'",
        ]
        assert catalogues_in(tmp_path / "words" / "ru") == {
            "core.po": location + entry("Yes", "Да"),
            "web.po": location + entry("No", "Нет") + "\n" + location + cats,
            "unused.po": entry("Gone", "Нет его"),
        }


@pytest.mark.parametrize("second", ["a.po", "b.po"])
def test_a_phrase_translated_in_two_ways_stops_an_update(tmp_path, second):
    files = {"a.po": entry("Yes", "Да")}
    files[second] = files.get(second, "") + "\n" + entry("Yes", "Ага")
    write_files(tmp_path / "words" / "ru", files)
    with pytest.raises(script.ConflictingTranslations, match=f"in a.po and {second}"):
        script.update(tmp_path)
    assert catalogues_in(tmp_path / "words" / "ru") == files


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
