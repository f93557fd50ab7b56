"""A page as a response, in the language that the person chose."""

from functools import partial

from fastapi import Request
from fastapi.responses import HTMLResponse

from gamester.server.http.language import words_for
from gamester.server.routes.dependencies import network_of
from gamester.server.routes.pages.static_files import static_folder
from gamester.web.page import Page
from gamester.web.page_head import split_language
from gamester.web.public_links import lesson_link
from gamester.web.render import render
from gamester.words import LANGUAGES, Words, words_in

_LANGUAGE_COOKIE = "gamester-language"
_COOKIE_SECONDS = 365 * 24 * 3600


def page_words(request: Request) -> Words:
    """By the address, or the cookie that remembers it, or else `Accept-Language`."""
    for choice in _language_in_address(request), request.cookies.get(_LANGUAGE_COOKIE):
        if choice in LANGUAGES:
            return words_in(choice)
    return words_for(request)


def _language_in_address(request: Request) -> str | None:
    if (asked := request.query_params.get("lang")) in LANGUAGES:
        return asked
    return split_language(request.scope["path"].removeprefix(request.scope.get("root_path", "")))[0]


def page_response(request: Request, page: Page) -> HTMLResponse:
    words, prefix = page_words(request), request.scope.get("root_path", "")
    url, network = request.url, network_of(request)
    guest_address = network.base_url_for_links(url.hostname or "") or ""
    base_url = guest_address or network.public_url or f"{url.scheme}://{url.netloc}"
    find_link = partial(lesson_link, public_url=network.public_url)
    html = render(
        page,
        words,
        prefix,
        base_url=base_url,
        guest_address=guest_address,
        static_folder=static_folder(),
        find_lesson_link=find_link,
    )
    response = HTMLResponse(html, page.status, {"cache-control": "no-cache"})
    if _language_in_address(request):
        response.set_cookie(
            _LANGUAGE_COOKIE, words.language, _COOKIE_SECONDS, path=prefix or "/", httponly=True
        )
    return response
