"""The routes of the pages that people see, and of what those pages ask for."""

from fastapi import FastAPI

from gamester.server.routes.pages import home, lessons, replay, rules, study
from gamester.web.assets import STATIC, FreshFiles


def add_pages(app: FastAPI) -> None:
    for section in home, lessons, replay, rules, study:
        app.include_router(section.router)
    app.mount("/static", FreshFiles(directory=STATIC))
