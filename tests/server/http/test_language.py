"""`Accept-Language`, which anyone can send at any length."""

import pytest
from starlette.requests import HTTPConnection

from gamester.server.http.language import words_for


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de, ru-RU ; q=0.8, en;q=0.5", "ru"),
        ("a" * 900 + "!, ru", "ru"),
        ("a" * 60_000 + "!", "en"),
        ("x," * 600 + "ru", "en"),
    ],
    ids=["usual", "odd", "one long word", "past the part that is read"],
)
def test_only_its_beginning_is_read(header, language):
    scope = {"type": "http", "headers": [(b"accept-language", header.encode())]}
    assert words_for(HTTPConnection(scope)).language == language
