"""The pages that people see. Each is a shell of data, which the scripts in `static/` draw.

A package in this one is a section of the site, and brings its own `router`.
"""

import importlib
import pkgutil

from fastapi import FastAPI

from gamester.server.pages.assets import STATIC, FreshFiles
from gamester.server.pages.routes import router


def add_pages(app: FastAPI) -> None:
    app.include_router(router)
    for section in pkgutil.iter_modules(__path__, f"{__name__}."):
        if section.ispkg:
            app.include_router(importlib.import_module(section.name).router)
    app.mount("/static", FreshFiles(directory=STATIC))
