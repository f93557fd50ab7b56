"""The pages and their requests, in one table. The server and the static site both serve it.

A route is a plain function in any module of this package, marked with `@route`. It returns a
`Page`, or JSON. Its parameters are filled by name:

- `words`, `query`, `registry` and `jobs`;
- `upload`, the request's body as bytes;
- `live`, the table that the path's `{code}` names. A score pad is refused without `or_pad`,
  and a kept table without a member's token, unless the route `admits` people by its own check;
- `request`, that table and the member whose token came with the request;
- each `{name}` of the path, as text;
- any other from a POST's JSON body, or else from the query. The server checks these against their
  annotations.
"""

import inspect
import re
from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from gamester.tables.commands.hosting import require_host
from gamester.tables.commands.scoring import refuse_pad
from gamester.tables.live_table import LiveTable
from gamester.tables.members import Member
from gamester.tables.registry import TableRegistry
from gamester.words import Words

Json = dict[str, Any]
Query = Mapping[str, str]
Method = Literal["GET", "POST"]
# Where a server runs a function that is not a coroutine. A worker is another process, so its
# arguments are pickled. Steps that a person waits for do not queue behind long work.
Runs = Literal["inline", "thread", "worker", "step-worker"]

Function = TypeVar("Function", bound=Callable[..., Any])
Key = TypeVar("Key", bound=Hashable)
State = TypeVar("State")
Result = TypeVar("Result")

MOST_UPLOADED_BYTES = 1_000_000
_PROVIDED = "words", "query", "registry", "jobs", "upload", "live", "request"


class TableRequest(NamedTuple):
    live: LiveTable
    caller: Member
    words: Words


class PolledJob(NamedTuple, Generic[Key, State]):
    """Long work that advances by one `step` each time a page asks for it."""

    step: Callable[[Key, State | None], State]
    finished: Callable[[State], bool]


class Jobs(Protocol):
    """Heavy work for a coroutine, kept away from the live tables."""

    async def on_thread(self, work: Callable[[], Result]) -> Result: ...

    async def poll(self, job: PolledJob[Key, State], key: Key) -> State | None:
        """The job's state, or None until its first step is done."""


class Incoming(NamedTuple):
    """A request as its transport has read it."""

    path_values: Mapping[str, str]
    query: Query
    body: bytes
    token: str | None
    words: Words
    registry: TableRegistry
    jobs: Jobs


class Route:
    def __init__(
        self,
        method: Method,
        path: str,
        function: Callable[..., Any],
        runs: Runs,
        host_only: bool,
        or_pad: bool,
        admits: bool,
    ) -> None:
        self.method, self.path, self.function = method, path, function
        self.runs, self.host_only, self.or_pad, self.admits = runs, host_only, or_pad, admits
        self.is_page = not path.startswith("/ui/")

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.function).parameters

    @cached_property
    def fields(self) -> list[inspect.Parameter]:
        """The parameters that come from the JSON body, or from the query."""
        others = {*_PROVIDED, *re.findall(r"{(\w+)}", self.path)}
        return [each for name, each in self.parameters.items() if name not in others]

    @property
    def has_json_body(self) -> bool:
        return self.method == "POST" and "upload" not in self.parameters

    async def provided(self, incoming: Incoming) -> dict[str, Any]:
        """Every argument but `fields`. Refuses a wrong code or token."""
        values: dict[str, Any] = {
            **incoming.path_values,
            "words": incoming.words,
            "query": incoming.query,
            "registry": incoming.registry,
            "jobs": incoming.jobs,
            "upload": incoming.body,
        }
        if "live" in self.parameters or "request" in self.parameters:
            values["live"] = live = await incoming.registry.find(values["code"])
            if not self.or_pad:
                refuse_pad(live.table)
            if "request" in self.parameters:
                caller = live.authenticate(incoming.token)
                if self.host_only:
                    require_host(live.table, caller)
                values["request"] = TableRequest(live, caller, incoming.words)
            elif not self.admits:
                live.viewer_with(incoming.token)
        return {name: value for name, value in values.items() if name in self.parameters}

    async def call(self, arguments: Mapping[str, Any]) -> Any:
        """Runs the function here, whatever `runs` says."""
        result = self.function(**arguments)
        if inspect.isawaitable(result):
            result = await result
        return {} if result is None else result


ROUTES: dict[tuple[str, str], Route] = {}  # by method and path, of the modules imported so far


def route(
    method: Method,
    path: str,
    *,
    runs: Runs = "inline",
    host_only: bool = False,
    or_pad: bool = False,
    admits: bool = False,
) -> Callable[[Function], Function]:
    """A page, or a request under `/ui/`. Of two paths that match, the first defined is taken."""

    def register(function: Function) -> Function:
        ROUTES[method, path] = Route(method, path, function, runs, host_only, or_pad, admits)
        return function

    return register


def all_routes() -> list[Route]:
    package = import_module("gamester.web")
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
    return list(ROUTES.values())
