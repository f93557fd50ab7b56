"""The server's log: one line for each event, and never a secret."""

import logging
import os
import re
import sys

# A token or a large piece of one, and the password in a database's URL.
_SECRETS = re.compile(
    r"\b[0-9a-f]{20,}\b|(?<=://)[^/\s:@]*:\S{0,1000}(?=@)|(?<=password=)[^&\s]+", re.I
)


class RedactingFormatter(logging.Formatter):
    """Our own lines hold no secret. This is for libraries, and for the text of exceptions."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub("[hidden]", super().format(record))


def start_logging(level: str | None) -> None:
    at_a_terminal = sys.stderr.isatty()
    in_the_journal = "JOURNAL_STREAM" in os.environ and not at_a_terminal  # which adds the time
    line = (
        "%(levelname)s %(message)s" if in_the_journal else "%(asctime)s %(levelname)s %(message)s"
    )
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(line, "%Y-%m-%d %H:%M:%S"))
    # Libraries stay at warnings, for below that they print URLs, frames and rows.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    usual = "warning" if at_a_terminal else "info"
    logging.getLogger("gamester").setLevel((level or usual).upper())
    logging.getLogger("uvicorn.error").addFilter(_is_worth_logging)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Anyone could fill the log by sending what is not HTTP or not UTF-8."""
    return not str(record.msg).startswith(("Invalid HTTP", "Invalid UTF-8", "Unsupported upgrade"))
