"""The HTML around every page, in the person's language."""

from pathlib import Path
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gamester.core.cards import PACK
from gamester.core.errors import Phrase
from gamester.scene import plain
from gamester.scene.faces import face
from gamester.server.http.language import words_for
from gamester.web.assets import modules_of
from gamester.web.game_list import game_cards
from gamester.web.phrases import phrases_in, plurals_in
from gamester.words import LANGUAGES, Words, words_in

_COOKIE = "gamester-language"
_A_YEAR = 365 * 24 * 3600
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals["modules_of"] = modules_of
_TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}


def chosen_words(request: Request) -> Words:
    """By `?lang=`, which is then remembered, or else as the browser asks."""
    for choice in request.query_params.get("lang"), request.cookies.get(_COOKIE):
        if choice in LANGUAGES:
            return words_in(choice)
    return words_for(request)


def page(
    request: Request, template: str, status: int = 200, says: tuple[Phrase, ...] = (), **more: Any
) -> HTMLResponse:
    """`more` is for both the template and, as part of `page` in `kit/page.js`, the scripts.

    `says` lists what this page's scripts say beyond the phrases of every page.
    """
    words, prefix = chosen_words(request), request.scope.get("root_path", "")
    data = {
        "prefix": prefix,
        "language": words.language,
        "phrases": phrases_in(words, says),
        "plurals": plurals_in(words),
        "faces": {str(card): plain(face(card, words)) for card in PACK},
        "games": game_cards(words),
        **more,
    }
    html = _TEMPLATES.get_template(template).render(
        data,
        data=data,
        no_script=words.say("Gamester needs JavaScript. Please switch it on for this site."),
    )
    response = HTMLResponse(html, status, {"cache-control": "no-cache"})
    if request.query_params.get("lang") in LANGUAGES:
        response.set_cookie(_COOKIE, words.language, _A_YEAR, path=prefix or "/", httponly=True)
    return response
