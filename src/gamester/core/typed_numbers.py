"""Whole numbers as people type them, in English and in Russian."""

import re

_DIGITS = r"\d{1,30}|\d{1,3}([\s,._'’])\d{3}(?:\2\d{3}){0,8}"
_NUMBER = re.compile(rf"(-?(?:{_DIGITS}))(?:e(\d\d?)|\s?(k|к|тыс\.?))?", re.IGNORECASE)


def read_whole_number(typed: str) -> int | None:
    """Such as 10,000, 10 000, 10.000, 1e4 or 10k. None for anything else, such as 1,5."""
    found = _NUMBER.fullmatch(typed.strip())
    if not found:
        return None
    digits, separator, exponent, thousands = found.groups()
    if separator and (exponent or thousands):
        return None  # 1,500k is a million and a half in English, and 1,500 in Russian
    zeros = "000" if thousands else "0" * int(exponent or 0)
    return int(digits.replace(separator or "", "") + zeros)
