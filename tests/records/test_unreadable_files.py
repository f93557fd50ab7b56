"""A file that cannot be read is told why, wholly in the reader's language."""

import gzip
import re

import pytest
from support import ROOT

import gamester
from gamester.words import words_in
from gamester.words.causes import toml_cause

RECORD = 'format = 1\ngame = "hannikin"\nplayers = ["Анна", "Борис"]\n'
RUSSIAN = words_in("ru")


def refusal(record):
    with pytest.raises(gamester.BadRecord) as caught:
        gamester.replay(record)
    return caught.value


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("«a» = 1", "должна начинаться с ключа, [раздела] или знака # (строка 4, позиция 1)"),
        ("a = 1 2", "лишний текст (строка 4, позиция 7)"),
        ("a: 1", "после ключа нужен знак «=» (строка 4, позиция 2)"),
        ("[options", "не хватает закрывающей скобки"),
        ("[[deal]", "не хватает закрывающей скобки"),
        ('a = "b', "не хватает закрывающей кавычки (строка 4, позиция 7)"),
        ("a = 'b\nc = 'd'", "не хватает закрывающей кавычки (строка 4, позиция 7)"),
        ("a = 'b", "не хватает закрывающей кавычки (в конце файла)"),
        ('a = "\x01"', "управляющий символ"),
        ("# \0", "управляющий символ (строка 4, позиция 3)"),
        ("format = 1", "задан дважды"),
        ("[a]\n[a]", "задан дважды"),
        ("[a.b]\n[a]\nb.c = 1", "задан дважды"),
        ("a = []\n[[a]]", "задан дважды"),
        ("a = {b = 1, b = 2}", "задан дважды"),
        ("[]", "ключ пропущен"),
        ('a = ["b" "c"]', "в списке не хватает запятой"),
        ("a = {b = 1 c = 2}", "фигурной скобки"),
        (r'a = "C:\games"', "нужно писать дважды"),
        (r'a = "C:\Users\Anna"', "нужно писать дважды"),
        (r'a = "\ud800"', "не существует"),
        ("date = 2025-02-30", "такой даты или времени не бывает"),
        ("a = «b»", "значение пропущено или записано неверно"),
        ("a = " + "[" * 5000, "слишком много вложенных скобок"),
        ("a = " + "1" * 5000, "слишком длинное число"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_toml_mistake_is_explained_in_russian(line, cause):
    error = refusal(f"{RECORD}{line}\nz = 1\n")
    told = RUSSIAN.phrase(error.phrase)
    assert error.code == "bad_toml"
    assert cause in told
    assert re.findall("[A-Za-z]+", told) == ["TOML"]


@pytest.mark.parametrize("after", [b"", b"\n"])
def test_a_record_that_is_cut_anywhere_gets_no_advice_about_quotes(after):
    match = gamester.new_match("hannikin", players=["Анна", "O'Neil"], seed=1, deals=1)
    match.next_deal()
    match.play(0, "stick")
    whole, told = match.record().encode(), []
    for length in range(len("format = 1"), len(whole)):
        cut = whole[:length] if not after else whole[:length].decode(errors="ignore").encode()
        try:
            gamester.replay(cut + after)
        except gamester.BadRecord as error:
            if error.code in ("bad_toml", "bad_encoding"):
                told.append((cut.rstrip().count(b"\n") + 1, error.phrase))
    assert len(told) > len(whole) / 2
    for line, phrase in told:
        assert f"cut short: it stops at line {line}," in str(phrase)
        assert "оборвана" in RUSSIAN.phrase(phrase)


def test_a_record_cut_short_in_a_chat_is_called_so():
    assert "cut short" in str(refusal(f'```toml\n{RECORD}notes = "It was'))


def test_an_unknown_toml_mistake_keeps_its_place():
    cause = toml_cause(ValueError("Something new (at line 3, column 9)"))
    assert RUSSIAN.phrase(cause) == "в тексте опечатка (строка 3, позиция 9)"


@pytest.mark.parametrize(
    "content",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b'\xff\xd8\xff\xe0\0\x10JFIF\0 dc:format="image/jpeg"',
        b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n",
        b"BM\x1e\0\0\0\0\0",  # valid UTF-8, as it happens
        gzip.compress((ROOT / "examples" / "comet.toml").read_bytes(), mtime=0),
    ],
    ids=["png", "jpeg", "pdf", "bmp", "gzip"],
)
def test_a_file_that_is_not_text_is_not_a_record(content):
    error = refusal(content)
    assert error.message.startswith("This file is not a record of a match.")
    assert RUSSIAN.phrase(error.phrase).startswith("Этот файл — не запись партии.")
    assert "UTF-8" not in error.message + RUSSIAN.phrase(error.phrase)


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "utf-16", "utf-32"])
def test_a_record_in_another_encoding_is_told_to_be_saved_again(encoding):
    error = refusal(RECORD.encode(encoding))
    assert error.code == "bad_encoding"
    assert "Save it again with the UTF-8 encoding." in error.message


def test_a_file_that_cannot_be_opened_is_explained_in_russian(tmp_path):
    told = [RUSSIAN.phrase(refusal(path).phrase) for path in (tmp_path / "none.toml", tmp_path)]
    assert told == [
        "Не удаётся прочитать файл: нет такого файла или папки.",
        "Не удаётся прочитать файл: это папка.",
    ]
