"""Finding the routes, and calling one with what its parameters name. See `gamester.routing`."""

import inspect
from collections.abc import Mapping
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, NamedTuple

from gamester.catalogue import all_family_parts
from gamester.routing import ROUTES, Jobs, Query, Route
from gamester.tables.live_table import LiveTable
from gamester.tables.log.registry import Registry
from gamester.tables.play.family_part import FamilyPart
from gamester.words import Words


class Incoming(NamedTuple):
    """A request as its transport has read it."""

    path_values: Mapping[str, str]
    query: Query
    upload: bytes
    token: str | None
    words: Words
    registry: Registry
    jobs: Jobs


def all_routes() -> list[Route]:
    for name in "gamester.web", "gamester.tables", "gamester.pad":
        for module in walk_packages(import_module(name).__path__, f"{name}."):
            import_module(module.name)
    all_family_parts("table", FamilyPart)
    return list(ROUTES.values())


async def provided(route: Route, incoming: Incoming) -> dict[str, Any]:
    """Every argument but the route's `fields`. Refuses a wrong code or token."""
    values: dict[str, Any] = incoming._asdict() | dict(incoming.path_values)
    if route.of:
        values["live"] = live = await incoming.registry.find(values["code"])
        live.require_kind(route.of, incoming.token)
        if isinstance(live, LiveTable):
            values |= {"table": live.table, "presence": live.presence}
        if route.allowed == "reader":
            live.viewer_with(incoming.token)
        elif route.allowed != "anyone":
            request = live.request(incoming.token, host=route.allowed == "host")
            values |= {"request": request, "draft": request, "caller": request.caller}
    fields = {each.name for each in route.fields}
    return {name: values[name] for name in (values.keys() & route.parameters) - fields}


async def call(route: Route, arguments: dict[str, Any]) -> Any:
    """Runs the function here, whatever `runs` says."""
    if "draft" in arguments:
        request, results = arguments.pop("draft"), []
        await request.change(lambda draft: results.append(route.function(draft, **arguments)))
        result = results[-1]
    elif inspect.isawaitable(result := route.function(**arguments)):
        result = await result
    return {} if result is None else result
