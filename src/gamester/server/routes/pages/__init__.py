"""The pages and their requests: a FastAPI route for each of `gamester.web.routes`."""

from fastapi import FastAPI

from gamester.server.routes.pages.endpoints import endpoint_for
from gamester.server.routes.pages.static_files import RevalidatedFiles
from gamester.web.page_head import LANGUAGE_PREFIXES, TRANSLATED_PATH
from gamester.web.routes import all_routes


def add_pages(app: FastAPI) -> None:
    for route in all_routes():
        endpoint = endpoint_for(route)
        prefixes = LANGUAGE_PREFIXES.values() if route.path.startswith(TRANSLATED_PATH) else [""]
        for prefix in prefixes:
            path = prefix + route.path
            app.add_api_route(path, endpoint, methods=[route.method], include_in_schema=False)
    app.mount("/static", RevalidatedFiles())
