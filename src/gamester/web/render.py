"""A page as HTML. The modules that answer with data do not import this one."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gamester.web.assets import modules_of
from gamester.web.page import Page, page_data
from gamester.words import Words

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals["modules_of"] = modules_of
_TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}


def render(page: Page, words: Words, prefix: str = "") -> str:
    """`prefix` is the path under which the site is served."""
    data = page_data(page, _entry_script(page.template), words, prefix)
    return _TEMPLATES.get_template(page.template).render(
        data,
        data=data,
        no_script=words.say("Gamester needs JavaScript. Please switch it on for this site."),
        too_old=words.say(
            "This browser is too old for Gamester. Update it, or use another device."
            " For a TV, open this page on a laptop and connect the laptop to the TV."
        ),
    )


@cache
def _entry_script(template: str) -> str:
    """The `script` that a template sets. Jinja exports it only from a rendered template."""
    blank = dict.fromkeys(("prefix", "language", "data", "no_script", "too_old"), "")
    script: str = vars(_TEMPLATES.get_template(template).make_module(blank))["script"]
    return script
