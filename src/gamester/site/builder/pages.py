"""The pages that are rendered beforehand, so that they show before Python has loaded.

Each is written twice. The entry, at the page's own address, reads without scripts and starts the
lasting document. That document shows the other copy, which is the server's page, in a frame.
"""

import re
from html import escape
from inspect import iscoroutinefunction
from typing import NamedTuple

from jinja2.utils import htmlsafe_json_dumps

from gamester.catalogue import game_names
from gamester.routing import Route
from gamester.site.browser.dispatcher import BLANK_PAGES, PREFIX
from gamester.site.builder.answers import ANSWER_FILES, shared_data
from gamester.site.builder.folder import Files
from gamester.site.builder.not_found import entry_fallback
from gamester.site.builder.offline import APPLE_ICON, MANIFEST, manifest
from gamester.web.assets import modules_of
from gamester.web.dispatch import all_routes
from gamester.web.page import Page
from gamester.web.page_head import split_language
from gamester.web.public_links import LessonLink, lesson_link
from gamester.web.render import render
from gamester.web.script_phrases import script_phrases
from gamester.words import LANGUAGES, words_in
from gamester.words.phrases import SOURCE_LANGUAGE

# A real file, and not `srcdoc`, which a service worker does not control in every browser.
FRAME_PAGE = b"""<!doctype html><script>
frameElement ? document.write(frameElement.pageHtml) : location.replace("../");
</script>
"""
_SCRIPT = "site/main.js"
_MODULES_AND_DATA = re.compile(r'<script type=.*?</script>\n?|<link rel="modulepreload".*?>\n?')
_LINK = re.compile(rf'"{PREFIX}(?P<path>/[^"?#]*)(?=(?:\?lang=(?P<language>\w+))?)')
_PUBLIC_TAG = re.compile(r'<(link rel="(canonical|alternate)"|meta property="og:(url|image)").*?>')


class PrebuiltPage(NamedTuple):
    path: str
    language: str
    html: str
    reads_query: bool  # in which case Python renders it when there is one


def lesson_links(public_url: str | None) -> dict[str, LessonLink | None]:
    """By game. Each lesson is a folder."""
    return {game: lesson_link(game, public_url, "/") for game in game_names()}


def prebuilt_pages(public_url: str | None = None) -> list[PrebuiltPage]:
    """Every page whose path has no value, or only a game's name. A coroutine needs the tables."""
    pages: list[PrebuiltPage] = []
    for route in all_routes():
        names = set(re.findall(r"{(\w+)}", route.path))
        is_plain = route.method == "GET" and not iscoroutinefunction(route.function)
        if route.is_page and is_plain and names <= {"game"}:
            for values in [{"game": game} for game in game_names()] if names else [{}]:
                pages += filter(
                    None, (_prebuilt(route, values, each, public_url) for each in LANGUAGES)
                )
    return pages


def _prebuilt(
    route: Route, path_values: dict[str, str], language: str, public_url: str | None
) -> PrebuiltPage | None:
    words = words_in(language)
    known = {**path_values, "words": words, "query": {}}
    page = route.function(**{name: known[name] for name in known.keys() & route.parameters})
    if page.status == 404:  # as for the track of a game that has none
        return None
    reads_query = "query" in route.parameters or bool(route.fields)
    path = route.path.format(**path_values)
    html = render(page, words, PREFIX, find_lesson_link=lesson_links(public_url).get)
    return PrebuiltPage(path, language, html, reads_query)


def _folder(path: str, language: str) -> str:
    """Relative to the site's root, as `site/addresses.js` reads it."""
    parts = [] if language == SOURCE_LANGUAGE else [language]
    return "".join(f"{part}/" for part in [*parts, *path.split("/")] if part)


def frame_files(pages: list[PrebuiltPage]) -> Files:
    files = {f"pages/{_folder(each.path, each.language)}page.html": each.html for each in pages}
    for template in BLANK_PAGES:
        files |= {f"blank/{each}/{template}": blank_page(template, each) for each in LANGUAGES}
    return {name: html.encode() for name, html in files.items()}


def blank_page(template: str, language: str) -> str:
    """For `site/page-source.js` to fill in."""
    words, blanks = words_in(language), {name: f"~{name}~" for name in BLANK_PAGES[template]}
    return render(Page(template, shared_data(template, words), context=blanks), words, PREFIX)


def entry_files(
    pages: list[PrebuiltPage],
    build: str,
    sizes: dict[str, int],
    public_url: str | None,
    server_url: str | None,
) -> Files:
    site = {
        "languages": LANGUAGES,
        "placeholder": PREFIX,
        "readsQuery": {each.path: each.reads_query for each in pages},
        "translations": {each: script_phrases(_SCRIPT, each).phrases for each in LANGUAGES},
        "pythonSizes": sizes,
        "serverUrl": server_url,
        "answerFiles": ANSWER_FILES,
    }
    files = {}
    for page in pages:
        folder = _folder(page.path, page.language)
        data = htmlsafe_json_dumps({"language": page.language, "site": site}, ensure_ascii=False)
        root = "../" * folder.count("/") or "./"
        files[f"{folder}index.html"] = _entry(page, data, root, build, public_url).encode()
        if page.path == "/":
            files[folder + MANIFEST] = manifest(page.language, root)
    return files


def _entry(page: PrebuiltPage, data: str, root: str, build: str, public_url: str | None) -> str:
    """Its links are relative, so that it works in any folder."""

    def target(link: re.Match[str], language: str) -> str:
        if link["path"].startswith("/static/"):
            return build + link["path"]
        named, path = split_language(link["path"])
        return _folder(path, link["language"] or named or language)

    def relative(link: re.Match[str]) -> str:
        return f'"{root}{target(link, page.language)}'

    def public(tag: re.Match[str]) -> str:
        """Search engines and messengers need whole addresses, each of which names its language."""
        start = f"{public_url.rstrip('/')}/" if public_url else root
        return _LINK.sub(lambda link: f'"{escape(start)}{target(link, SOURCE_LANGUAGE)}', tag[0])

    static = f"{root}{build}/static"
    head = [
        f'<link rel="manifest" href="{root}{_folder("/", page.language)}{MANIFEST}">',
        f'<link rel="apple-touch-icon" href="{root}{APPLE_ICON}">',
        f'<link rel="stylesheet" href="{static}/site/site.css" data-lasting>',
        f'<script type="application/json" id="page-data">{data}</script>',
        *(f'<link rel="modulepreload" href="{static}/{each}">' for each in modules_of(_SCRIPT)),
        f'<script type="module" src="{static}/{_SCRIPT}" id="site-script"></script>',
    ]
    if root == "./":
        head.append(entry_fallback())
    if public_url and 'rel="canonical"' not in page.html:
        url = f"{public_url.rstrip('/')}/{_folder(page.path, page.language)}"
        head.append(f'<link rel="canonical" href="{escape(url)}">')
    html = _LINK.sub(relative, _PUBLIC_TAG.sub(public, _MODULES_AND_DATA.sub("", page.html)))
    return html.replace("</head>", "\n".join([*head, "</head>"]), 1)
