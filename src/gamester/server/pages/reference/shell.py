"""The HTML of a page that `static/js/reference` draws."""

from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse

from gamester.server.pages.reference.phrases import PHRASES
from gamester.server.pages.shell import page


def reference_page(request: Request, name: str, status: int = 200, **more: Any) -> HTMLResponse:
    return page(request, f"reference/{name}.html", status, PHRASES, **more)
