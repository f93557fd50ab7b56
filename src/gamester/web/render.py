"""A page as HTML. The modules that answer with data do not import this one."""

from collections.abc import Callable
from functools import cache

from jinja2 import nodes

from gamester.web.page import Page, page_data
from gamester.web.page_head import LANGUAGE_PREFIXES, page_head
from gamester.web.public_links import LessonLink
from gamester.web.templating import TEMPLATES, fill_template
from gamester.words import Words


def render(
    page: Page,
    words: Words,
    prefix: str = "",
    *,
    base_url: str = "",
    guest_address: str = "",
    static_folder: str = "/static",
    find_lesson_link: Callable[[str], LessonLink | None] = lambda _: None,
) -> str:
    """`prefix` is the path under which the site is served, and `base_url` its whole address.

    Links for others begin with `guest_address`, or else with the address in the browser.
    """
    data = page_data(page, _entry_script(page.template), words, prefix)
    data["guestAddress"] = guest_address
    context = {"address": "", "game": "", **page.context}
    return fill_template(
        page.template,
        words,
        data
        | context
        | {
            "data": data,
            "find_lesson_link": find_lesson_link,
            "head": page_head(context["address"], context["game"], base_url or prefix),
            "language_root": prefix + LANGUAGE_PREFIXES[words.language],
            "static": prefix + static_folder,
        },
    )


@cache
def _entry_script(template: str) -> str:
    """The `script` that a template sets."""
    assert TEMPLATES.loader
    source, _, _ = TEMPLATES.loader.get_source(TEMPLATES, template)
    for assignment in TEMPLATES.parse(source).find_all(nodes.Assign):
        match assignment:
            case nodes.Assign(target=nodes.Name(name="script"), node=nodes.Const(value=script)):
                return str(script)
    raise LookupError(f"{template} sets no script")
