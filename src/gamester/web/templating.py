"""The pages' templates. In one, `say("…")` translates a phrase."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gamester.web.assets import modules_of
from gamester.words import Words

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals["modules_of"] = modules_of
TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}


def fill_template(name: str, words: Words, values: dict[str, Any]) -> str:
    return TEMPLATES.get_template(name).render(values, say=words.say, words=words)
