"""The pages and their requests: a FastAPI route for each of the declared routes."""

from fastapi import APIRouter

from gamester.server.routes.pages.endpoints import endpoint_for
from gamester.web.dispatch import all_routes
from gamester.web.page_head import LANGUAGE_PREFIXES, TRANSLATED_PATH


def pages_router() -> APIRouter:
    router = APIRouter(include_in_schema=False)
    for route in all_routes():
        endpoint = endpoint_for(route)
        prefixes = LANGUAGE_PREFIXES.values() if route.path.startswith(TRANSLATED_PATH) else [""]
        for prefix in prefixes:
            router.add_api_route(prefix + route.path, endpoint, methods=[route.method])
    return router
