"""The pages and their requests: a FastAPI route for each of `gamester.web.routes`."""

from fastapi import FastAPI

from gamester.server.routes.pages.endpoints import endpoint_for
from gamester.server.routes.pages.static_files import RevalidatedFiles
from gamester.web.assets import STATIC
from gamester.web.routes import all_routes


def add_pages(app: FastAPI) -> None:
    for route in all_routes():
        endpoint = endpoint_for(route)
        app.add_api_route(route.path, endpoint, methods=[route.method], include_in_schema=False)
    app.mount("/static", RevalidatedFiles(directory=STATIC))
