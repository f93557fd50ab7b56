"""Answering one of the pages' routes: check its arguments, run it where it asks, and respond."""

import gzip
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, create_model
from pydantic_core import to_json

from gamester.routing import Key, PolledJob, Result, Route, State
from gamester.server.http.language import words_for
from gamester.server.http.request_kinds import limited
from gamester.server.jobs.gzipped_json import gzipped_json
from gamester.server.jobs.polled_jobs import PolledJobs
from gamester.server.jobs.threads import short_switch_interval
from gamester.server.jobs.worker import WORKER, Worker
from gamester.server.routes.dependencies import registry_of
from gamester.server.routes.pages.responses import page_response, page_words
from gamester.tables.fairness import FairLock
from gamester.tables.tokens import bearer_token
from gamester.web.dispatch import Incoming, call, provided
from gamester.web.page import Page

_WORKERS = {"worker": WORKER, "step-worker": Worker(timeout=60)}
_THREADS = FairLock(4)  # each competes with the event loop for the interpreter


class _ServerJobs:
    def __init__(self) -> None:
        self._polled: dict[PolledJob[Any, Any], PolledJobs[Any, Any]] = {}

    async def on_thread(self, work: Callable[[], Result]) -> Result:
        async with _THREADS.turn():
            with short_switch_interval():
                return await run_in_threadpool(work)

    async def poll(self, job: PolledJob[Key, State], key: Key) -> State | None:
        if job not in self._polled:
            self._polled[job] = PolledJobs(job.step, job.finished)
        return await self._polled[job].poll(key)


_JOBS = _ServerJobs()


def endpoint_for(route: Route) -> Callable[[Request], Awaitable[Response]]:
    @limited(route.kind)
    async def endpoint(request: Request) -> Response:
        arguments = await _arguments(route, request)
        if route.runs in _WORKERS:
            return await _from_worker(route, request, arguments)
        if route.runs == "thread":
            return await _JOBS.on_thread(lambda: _response(request, route.function(**arguments)))
        return _response(request, await call(route, arguments))

    return endpoint


async def _arguments(route: Route, request: Request) -> dict[str, Any]:
    # Read before the token is checked, or a slow request could outlast its token.
    body = await request.body() if route.method == "POST" else b""
    query = dict(request.query_params)
    token = bearer_token(request.headers.get("authorization", ""))
    words = page_words(request) if route.is_page else words_for(request)
    incoming = Incoming(request.path_params, query, body, token, words, registry_of(request), _JOBS)
    arguments = await provided(route, incoming)
    if route.has_json_body:
        return dict(_model(route).model_validate_json(body or b"{}")) | arguments
    return dict(_model(route).model_validate(query)) | arguments


@cache
def _model(route: Route) -> type[BaseModel]:
    fields: dict[str, Any] = {
        each.name: (each.annotation, ... if each.default is each.empty else each.default)
        for each in route.fields
    }
    config = ConfigDict(
        strict=route.has_json_body, extra="allow" if route.takes_any_field else None
    )
    return create_model("Fields", __config__=config, **fields)


def _response(request: Request, result: object) -> Response:
    if isinstance(result, Page):
        return page_response(request, result)
    return Response(to_json(result, inf_nan_mode="null"), media_type="application/json")


async def _from_worker(route: Route, request: Request, arguments: dict[str, Any]) -> Response:
    words = arguments.pop("words", None)
    language = words and words.language
    body = await _WORKERS[route.runs].run(gzipped_json, route.function, language, arguments)
    headers = {}
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
    else:
        body = gzip.decompress(body)
    return Response(body, headers=headers, media_type="application/json")
