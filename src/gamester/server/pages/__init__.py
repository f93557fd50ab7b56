"""The pages that people see. Each is a shell of data, which the scripts in `static/` draw."""

from fastapi import FastAPI

from gamester.server.pages.assets import STATIC, FreshFiles
from gamester.server.pages.routes import router


def add_pages(app: FastAPI) -> None:
    app.include_router(router)
    app.mount("/static", FreshFiles(directory=STATIC))
