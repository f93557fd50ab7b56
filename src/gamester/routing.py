"""How a page, or a request of a page, is declared. The server and the static site serve them all.

A route is a plain function in any module of `web`, `tables` or `pad`, or in a family's `table`. It
returns a `Page`, JSON or nothing. `web/dispatch.py` fills its parameters by name:

- `words`, `query`, `registry` and `jobs`; and `upload`, the request's body as bytes;
- each `{name}` of the path, as text;
- for an `action`: `live`, and its `table` and `presence`; `caller`, and their `request`;
- `draft`, which makes the function a command. It runs under the table's lock, where the token is
  checked again, and what it adds is stored before the answer;
- any other from a POST's JSON body, or else from the query. The server checks these against their
  annotations.
"""

import inspect
import re
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

Json = dict[str, Any]
Query = Mapping[str, str]
Method = Literal["GET", "POST"]
# Where a server runs a function that is not a coroutine. A worker is another process, so its
# arguments are pickled. Steps that a person waits for do not queue behind long work.
Runs = Literal["inline", "thread", "worker", "step-worker"]
# A "reader" is an onlooker too, unless the table is kept. For "anyone" the route makes the check.
Allowed = Literal["anyone", "reader", "member", "host"]
LogKind = Literal["table", "pad", "any"]

Function = TypeVar("Function", bound=Callable[..., Any])
Key = TypeVar("Key", bound=Hashable)
State = TypeVar("State")
Result = TypeVar("Result")

TABLE = "/ui/tables/{code}"
MOST_BYTES, MOST_UPLOADED_BYTES = 64 * 1024, 1_000_000
_PROVIDED = "words", "query", "registry", "jobs", "upload"
_PROVIDED_TO_ACTIONS = "live", "table", "presence", "caller", "request", "draft"


class RequestKind(NamedTuple):
    """A server's limits and metrics go by this."""

    name: str
    limit: str | None = None  # besides `requests`
    is_data: bool = True
    is_timed: bool = False  # may be long work for this process, and not for the worker
    most_bytes: int = MOST_BYTES
    spacing: float = 0.002  # seconds between those of a burst, which is closer than its limit


PAGE = RequestKind("page", "pages", is_data=False)
READ = RequestKind("read")
CHANGE = RequestKind("change", "moves")
MOVE = RequestKind("move", "moves")
NEW_TABLE = RequestKind("table", "tables", spacing=0.03)
JOIN = RequestKind("join", "joins")
KEY = RequestKind("key", "key-guesses")
STUDY = RequestKind("study", "study")
RULES = RequestKind("rules", "study", is_timed=True)
UPLOAD = RequestKind("upload", "uploads", most_bytes=MOST_UPLOADED_BYTES)


def is_data(path: str) -> bool:
    return path.startswith(("/api/", "/ui/"))


def default_kind(method: str, path: str) -> RequestKind:
    if not is_data(path):
        return PAGE
    return READ if method == "GET" else CHANGE


class PolledJob(NamedTuple, Generic[Key, State]):
    """Long work that advances by one `step` each time a page asks for it."""

    step: Callable[[Key, State | None], State]
    finished: Callable[[State], bool]


class Jobs(Protocol):
    """Heavy work for a coroutine, kept away from the live tables."""

    async def on_thread(self, work: Callable[[], Result]) -> Result: ...

    async def poll(self, job: PolledJob[Key, State], key: Key) -> State | None:
        """The job's state, or None until its first step is done."""


@dataclass(eq=False)
class Route:
    method: Method
    path: str
    function: Callable[..., Any]
    kind: RequestKind
    runs: Runs = "inline"
    of: LogKind | None = None  # what `{code}` must name, for an action
    allowed: Allowed = "anyone"

    @property
    def is_page(self) -> bool:
        return not is_data(self.path)

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.function).parameters

    @cached_property
    def fields(self) -> list[inspect.Parameter]:
        """The parameters that come from the JSON body, or from the query."""
        others = {*_PROVIDED, *re.findall(r"{(\w+)}", self.path)}
        others.update(_PROVIDED_TO_ACTIONS if self.of else ())
        named = (each for each in self.parameters.values() if each.kind is not each.VAR_KEYWORD)
        return [each for each in named if each.name not in others]

    @property
    def takes_any_field(self) -> bool:
        return any(each.kind is each.VAR_KEYWORD for each in self.parameters.values())

    @property
    def has_json_body(self) -> bool:
        return self.method == "POST" and "upload" not in self.parameters


ROUTES: dict[tuple[str, str], Route] = {}  # by method and path, of the modules imported so far


def route(
    method: Method, path: str, kind: RequestKind | None = None, **more: Any
) -> Callable[[Function], Function]:
    """A page, or a request under `/ui/`. Of two paths that match, the first defined is taken."""

    def register(function: Function) -> Function:
        its_kind = kind or default_kind(method, path)
        ROUTES[method, path] = Route(method, path, function, its_kind, **more)
        return function

    return register


def action(
    path: str,
    allowed: Allowed = "member",
    kind: RequestKind | None = None,
    *,
    method: Method = "POST",
    of: LogKind = "table",
) -> Callable[[Function], Function]:
    """A request about one table or pad, at `/ui/tables/CODE/path`."""
    return route(method, f"{TABLE}/{path}", kind, of=of, allowed=allowed)
