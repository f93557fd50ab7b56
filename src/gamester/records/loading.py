"""Reading a record's TOML, and saying why it cannot be read."""

import os
import re
import tomllib
from typing import Any

from gamester.core.errors import BadRecord, Phrase
from gamester.words.causes import system_cause, toml_cause

MOST_BYTES = 20_000_000
# Python cannot print, copy or write values much beyond these.
_MOST_DEPTH = 100
_MOST_BITS = 14_000

# tomllib takes quadratic time over a key with many dots, and no key of ours has more than one.
_LONG_DOTTED_KEY = re.compile(
    r"""[\n{,\[](?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.){32}""",
    re.ASCII,
)
# Found in a record whatever its encoding, once the zero bytes of UTF-16 are taken out.
_RECORD_LINE = re.compile(rb"format *+= *+\d|players *+= *+\[")
_NOT_A_RECORD = Phrase(
    "This file is not a record of a match. A record is a text file, and its name ends in .toml."
)

# Messengers and web pages put in characters that look like TOML's white space, and are not.
_PLAIN_SPACING = {
    **dict.fromkeys([0xA0, 0x1680, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x2800, 0x3000], " "),
    **dict.fromkeys([0x0B, 0x0C, 0x85, 0x2028, 0x2029], "\n"),
    **dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF], ""),
    **dict.fromkeys(range(0x2066, 0x206A), ""),
}
_ODD_SPACING = re.compile(f"[{''.join(map(chr, _PLAIN_SPACING))}]")
_STRING_COMMENT_OR_ODD_SPACING = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}'
    r"|'{3}(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    rf"|#[^\n]*+|({_ODD_SPACING.pattern})",
    re.DOTALL,
)
_CODE_FENCE = re.compile(r"(\s*+)```(?:toml)?(.*)", re.DOTALL)
# The parser blames half of a word, or of a heading's brackets, without reaching the file's end.
_HALF_A_TOKEN = re.compile(r"(?:(?<==) ?(?:t|tr|tru|f|fa|fal|fals)|(?<=\[\[deal)\])\Z")

Source = str | bytes | os.PathLike[str]


def load_toml(record: Source) -> dict[str, Any]:
    if isinstance(record, os.PathLike):
        try:
            with open(record, "rb") as file:
                record = file.read(MOST_BYTES + 1)
        except OSError as error:
            problem = Phrase("The file cannot be read: {cause}.", cause=system_cause(error))
            raise BadRecord("unreadable_file", problem) from None
    elif isinstance(record, str):
        record = record[: MOST_BYTES + 1].encode(errors="surrogatepass")
    if len(record) > MOST_BYTES:
        raise BadRecord("too_large", Phrase("A record may be at most 20 MB."))
    try:
        text = _with_plain_spacing(_without_fence(record.decode("utf-8-sig")))
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data" and _is_record(record):
            raise _cut_short(record.count(b"\n") + 1) from None
        problem = Phrase("The record is not UTF-8 text. Save it again with the UTF-8 encoding.")
        raise BadRecord("bad_encoding", problem if _is_record(record) else _NOT_A_RECORD) from None
    if _LONG_DOTTED_KEY.search("\n" + text):
        raise BadRecord("bad_toml", Phrase("A key may have at most 32 parts."))
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if b"\0" in record and not _is_record(record):
            raise BadRecord("bad_toml", _NOT_A_RECORD) from None
        if _is_record(record) and _ends_unfinished(text.rstrip()):
            raise _cut_short(text.rstrip().count("\n") + 1) from None
        problem = Phrase(
            "The record is not valid TOML: {cause}. "
            "Text goes in straight quotes, and the items of a list are parted by commas.",
            cause=toml_cause(error),
        )
        raise BadRecord("bad_toml", problem) from None
    _check_values(data)
    return data


def _is_record(content: bytes) -> bool:
    return bool(_RECORD_LINE.search(content.replace(b"\0", b"")))


def _ends_unfinished(text: str) -> bool:
    """Whether all is well with this TOML, except that it stops too soon."""
    last_line = text.rpartition("\n")[2]
    try:
        tomllib.loads(_HALF_A_TOKEN.sub("", text))
    except (ValueError, RecursionError) as error:
        # The parser looks to the end of the file for a single quote that any line left open.
        open_earlier = str(error).startswith('Expected "\'"') and "'" not in last_line
        return str(error).endswith("(at end of document)") and not open_earlier
    return False


def _cut_short(line: int) -> BadRecord:
    problem = Phrase(
        "The record seems to be cut short: it stops at line {line}, in the middle of an entry. "
        "Copy or download the whole of it again, or finish that entry.",
        line=line,
    )
    return BadRecord("bad_toml", problem)


def _without_fence(text: str) -> str:
    """A record copied from a chat may keep the marks of its code block, or only the first."""
    fenced = _CODE_FENCE.fullmatch(text)
    return fenced[1] + fenced[2].rstrip().removesuffix("```") if fenced else text


def _with_plain_spacing(text: str) -> str:
    """The text of strings and comments is left as it is."""
    if "\n" not in text:
        text = text.replace("\r", "\n")
    if not _ODD_SPACING.search(text):
        return text
    return _STRING_COMMENT_OR_ODD_SPACING.sub(
        lambda found: _PLAIN_SPACING[ord(found[1])] if found[1] else found[0], text
    )


def _check_values(data: dict[str, Any]) -> None:
    level: list[Any] = [data]
    for _ in range(_MOST_DEPTH + 2):
        if any(type(value) is int and value.bit_length() > _MOST_BITS for value in level):
            raise BadRecord("bad_toml", Phrase("A number in the record is too long."))
        level = [
            inner
            for value in level
            if isinstance(value, dict | list)
            for inner in (value.values() if isinstance(value, dict) else value)
        ]
    if level:
        problem = Phrase("Lists and tables may be nested at most {most} deep.", most=_MOST_DEPTH)
        raise BadRecord("bad_toml", problem)
