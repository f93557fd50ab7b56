"""The HTML of a page that `static/js/reference` draws."""

import re
from functools import cache
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse

from gamester.server.pages.phrases import phrases_in
from gamester.server.pages.reference.phrases import PHRASES
from gamester.server.pages.shell import chosen_words, page
from gamester.words import Words


def reference_page(request: Request, name: str, status: int = 200, **more: Any) -> HTMLResponse:
    phrases = _phrases(chosen_words(request))
    return page(request, f"reference/{name}.html", status, phrases=phrases, **more)


@cache
def _phrases(words: Words) -> dict[str, str]:
    found = dict(phrases_in(words))
    for english in (phrase.template for phrase in PHRASES):
        left_open = {name: f"{{{name}}}" for name in re.findall(r"\{(\w+)\}", english)}
        found[english] = words.say(english, **left_open)
    return found
