"""Why a file cannot be read or written. Python says it only in English, so it is said again."""

import errno
import re

from gamester.core.errors import Phrase

_POSITION = re.compile(r"\(at line (\d+), column (\d+)\)$")
_DEFINED_TWICE = Phrase("a key or a section is given twice")
_BAD_CHARACTER = Phrase("a line break or a control character is out of place")
_OPEN_QUOTE = Phrase("a closing quote is missing")
_BAD_ESCAPE = Phrase("a backslash inside double quotes must be written twice")

# By the start of tomllib's message. The first that fits is used.
_TOML_CAUSES = {
    "Invalid statement": Phrase("a line must start with a key, a [section] or #"),
    "Expected newline": Phrase("there is extra text after a value or a heading"),
    "Expected '='": Phrase("a key must be followed by “=”"),
    "Expected ']": Phrase("a heading lacks its closing bracket"),
    "Expected \"'": _OPEN_QUOTE,
    "Unterminated string": _OPEN_QUOTE,
    "Illegal character '\\n'": _OPEN_QUOTE,
    "Found invalid character '\\n'": _OPEN_QUOTE,
    "Illegal character": _BAD_CHARACTER,
    "Found invalid character": _BAD_CHARACTER,
    "Cannot ": _DEFINED_TWICE,
    "Duplicate inline table key": _DEFINED_TWICE,
    "Invalid initial character for a key": Phrase("a key is missing, or needs quotes"),
    "Unclosed array": Phrase("a list lacks a comma or its closing bracket"),
    "Unclosed inline table": Phrase("a comma or a closing brace is missing"),
    "Unescaped '\\'": _BAD_ESCAPE,
    "Invalid hex value": _BAD_ESCAPE,
    "Escaped character": Phrase("the code after a backslash is not that of a character"),
    "Invalid date": Phrase("there is no such date or time"),
    "Invalid value": Phrase("a value is missing or cannot be read"),
    "maximum recursion depth": Phrase("brackets are nested too deeply"),
    "'utf-8' codec": Phrase("its encoding is not UTF-8"),
    "Exceeds the limit": Phrase("a number is too long"),
}

_SYSTEM_CAUSES = {
    errno.ENOENT: Phrase("No such file or directory"),
    errno.EACCES: Phrase("Permission denied"),
    errno.EPERM: Phrase("Operation not permitted"),
    errno.EISDIR: Phrase("Is a directory"),
    errno.ENOTDIR: Phrase("Not a directory"),
    errno.ENAMETOOLONG: Phrase("File name too long"),
    errno.ENOSPC: Phrase("No space left on device"),
    errno.EROFS: Phrase("Read-only file system"),
}


def toml_cause(error: Exception) -> Phrase:
    """What tomllib found wrong, and where. Before Python 3.14 only its message tells."""
    message = str(error)
    known = (cause for start, cause in _TOML_CAUSES.items() if message.startswith(start))
    cause = next(known, Phrase("something is mistyped"))
    if position := _POSITION.search(message):
        line, column = position.groups()
        return Phrase(
            "{cause} (line {line}, column {column})", cause=cause, line=line, column=column
        )
    if message.endswith("(at end of document)"):
        return Phrase("{cause} (at the end of the file)", cause=cause)
    return cause


def system_cause(error: OSError) -> Phrase | str:
    """A rare cause is left in the system's own words, which can be searched for."""
    return _SYSTEM_CAUSES.get(error.errno or 0) or error.strerror or str(error)
