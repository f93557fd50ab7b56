"""The HTML of a page that `static/js/reference` draws."""

from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse

from gamester.web.reference_phrases import PHRASES
from gamester.web.render import page


def reference_page(request: Request, name: str, status: int = 200, **more: Any) -> HTMLResponse:
    return page(request, f"reference/{name}.html", status, PHRASES, **more)
