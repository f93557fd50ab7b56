"""The routes of the pages and of their requests. Each calls a function of `gamester.web`."""

from fastapi import FastAPI

from gamester.server.routes.pages import home, lessons, replay, rules, study
from gamester.server.routes.pages.static_files import RevalidatedFiles
from gamester.web.assets import STATIC


def add_pages(app: FastAPI) -> None:
    for section in home, lessons, replay, rules, study:
        app.include_router(section.router)
    app.mount("/static", RevalidatedFiles(directory=STATIC))
