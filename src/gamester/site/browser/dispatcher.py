"""Answers a page's request from the declared routes, as the server does."""

import json
import logging
import re
from importlib import import_module
from typing import Any, get_args
from urllib.parse import parse_qsl, unquote

from gamester.core.errors import GamesterError, Phrase
from gamester.core.precomputed import precomputed
from gamester.routing import ROUTES, Jobs, Route
from gamester.site.browser.inline_work import LongJob
from gamester.tables.errors import Refusal, explained
from gamester.web.dispatch import Incoming, all_routes, call, provided
from gamester.web.page import Page
from gamester.web.public_links import LessonLink
from gamester.web.query import whole_number
from gamester.web.registry import TableRegistry
from gamester.words import Words

log = logging.getLogger("gamester")
# Pages are rendered under this prefix, since only the browser knows the site's folder.
PREFIX = "/~site~"
# The builder renders these templates with blanks for the context named here. The document fills
# them in, so that a first table or puzzle waits for neither Jinja nor a template.
BLANK_PAGES = {
    "home.html": (),
    "pad/pad.html": (),
    "puzzles/puzzle.html": ("number",),
    "replay.html": (),
    "table.html": ("title",),
}


@precomputed
def route_modules() -> list[tuple[str, str, str]]:
    """Each route's method, path and module, so that a module is imported only when it is needed."""
    return [(each.method, each.path, each.function.__module__) for each in all_routes()]


@precomputed
def site_lesson_link(game: str) -> LessonLink | None:
    """The builder stores the real answers, as only it knows the address and can draw a QR code."""
    return None


def find_route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for its_method, its_path, module in route_modules():
        pattern = re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", its_path)
        if method == its_method and (found := re.fullmatch(pattern, path)):
            import_module(module)
            return ROUTES[method, its_path], found.groupdict()
    raise Refusal("not_found", Phrase("There is nothing at this address."))


class Dispatcher:
    """Only the site's own pages ask, so a body is not checked against its annotations."""

    def __init__(self, registry: TableRegistry, jobs: Jobs) -> None:
        self._registry, self._jobs = registry, jobs

    async def answer(
        self, address: str, body: bytes | None, token: str | None, words: Words
    ) -> tuple[int, str]:
        """The status, and JSON for an address under `/ui/`, or else what `page_text` gives."""
        try:
            status, result = 200, await self.call(address, body, token, words)
        except LongJob:
            raise
        except Exception as error:
            status, result = explained(as_refusal(error), words)
            if not address.startswith("/ui/"):
                result = Page("home.html", {"problem": result["error"]["message"]}, status)
        if isinstance(result, Page):
            return result.status, page_text(result, words)
        return status, json.dumps(result)

    async def call(self, address: str, body: bytes | None, token: str | None, words: Words) -> Any:
        path, _, search = address.partition("?")
        route, path_values = find_route("GET" if body is None else "POST", unquote(path))
        query = dict(parse_qsl(search, keep_blank_values=True))
        arguments = await provided(
            route,
            Incoming(path_values, query, body or b"", token, words, self._registry, self._jobs),
        )
        given = json.loads(body or b"{}") if route.has_json_body else query
        fields = dict(given) if route.takes_any_field else {}
        for field in route.fields:
            if field.name in given:
                is_number = given is query and _takes_int(field.annotation)
                fields[field.name] = (
                    whole_number(query, field.name) if is_number else given[field.name]
                )
        return await call(route, fields | arguments)


def page_text(page: Page, words: Words) -> str:
    """HTML, or JSON for one of `BLANK_PAGES`."""
    if page.template in BLANK_PAGES:
        return json.dumps(page_values(page))
    from gamester.web.render import render

    return render(page, words, PREFIX, find_lesson_link=site_lesson_link)


def page_values(page: Page) -> dict[str, Any]:
    blanks = {name: str(page.context[name]) for name in BLANK_PAGES[page.template]}
    return {"template": page.template, "blanks": blanks, "data": page.data}


def _takes_int(annotation: object) -> bool:
    return annotation is int or any(map(_takes_int, get_args(annotation)))


def as_refusal(error: Exception) -> GamesterError:
    """A page must hear of a bug too, or it would wait for ever."""
    if isinstance(error, GamesterError):
        return error
    log.error("A request failed", exc_info=error)
    return Refusal("unavailable", Phrase("Something has gone wrong. Reload the page."))
