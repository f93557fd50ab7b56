"""The client for a table on a server: requests, and a socket that reconnects by itself."""

import hashlib
import json
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import httpx
import platformdirs
from socksio import SOCKSError
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from gamester import __version__
from gamester.core.errors import GamesterError, Phrase, quoted
from gamester.core.names import fold
from gamester.tables.tokens import read_code
from gamester.terminal.proxies import proxy_for, without_password

Json = dict[str, Any]
_INVITATION = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<place>[^\s?#]+?)/(?:t|api/tables)/(?P<code>\w+)/?"
    r"(?:\?[^#]*)?(?:#(?:key=(?P<key>\w+)|invite=(?P<invite>\w+))?.*)?",
    re.IGNORECASE,
)
_PASSING_ERRORS = "unreachable", "unavailable", "slow_down"
_TIMEOUT_SECONDS, _RETRY_SECONDS = 120, 0.5
_FAILURES = httpx.HTTPError, httpx.InvalidURL, SOCKSError, ValueError, LookupError, TypeError


def _error_in(answer: Json) -> GamesterError:
    """The server has already translated it."""
    error = answer["error"]
    return GamesterError(
        error["code"], Phrase("The server says: {why}", why=_printable(error["message"]))
    )


def _printable(message: str) -> str:
    return "".join(filter(str.isprintable, message))


class TableClient:
    def __init__(self, invitation: str, language: str) -> None:
        parts = _INVITATION.fullmatch(invitation.strip())
        if not parts:
            problem = Phrase(
                "“{url}” is not a table's link, such as http://192.168.1.5:8000/t/KQTM.",
                url=quoted(invitation),
            )
            raise GamesterError("bad_url", problem)
        self.key: str | None = parts["key"]
        self._invitation: str | None = parts["invite"]
        self.token: str | None = None
        self._server = f"{(parts['scheme'] or 'http').lower()}://{parts['place']}"
        self._code = read_code(parts["code"])
        self._language = language
        self._proxy: str | None = None
        try:
            self._proxy = proxy_for(self._server)
            transport = httpx.HTTPTransport(proxy=self._proxy)
        except GamesterError:
            raise
        except _FAILURES:
            raise self._unreachable() from None
        headers = {"accept-language": language}
        self._http = httpx.Client(headers=headers, timeout=15, transport=transport)

    def _url(self, area: str, action: str) -> str:
        return f"{self._server}/{area}/tables/{self._code}/{action}".rstrip("/")

    def _unreachable(self) -> GamesterError:
        problem = Phrase("No Gamester server answers at {url}.", url=quoted(self._server))
        if self._proxy:
            problem = Phrase(
                "No Gamester server answers at {url} through the proxy {proxy}.",
                url=quoted(self._server),
                proxy=quoted(without_password(self._proxy)),
            )
        return GamesterError("unreachable", problem)

    def _request(self, method: str, url: str, body: Json | None = None) -> Json:
        headers = {"authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            response = self._http.request(method, url, json=body, headers=headers)
            answer: Json = response.json()
            if response.is_success:
                return answer
            error = _error_in(answer)
        except _FAILURES:
            raise self._unreachable() from None
        raise error

    def check_version(self) -> None:
        """Seats and scenes come by the pages' routes, which differ between releases."""
        try:
            theirs = str(self._request("GET", f"{self._server}/openapi.json")["info"]["version"])
        except (LookupError, TypeError):
            raise self._unreachable() from None
        if theirs.split(".")[:2] != __version__.split(".")[:2]:
            problem = Phrase(
                "That server runs Gamester {theirs}, and this is {ours}. "
                "Install the same release, or open the link in a browser.",
                theirs=quoted(theirs),
                ours=__version__,
            )
            raise GamesterError("other_version", problem)

    def state(self) -> Json:
        return self._request("GET", self._url("api", ""))

    def preview(self) -> Json | None:
        """The table's game, match and status, unless only a member's token can get them."""
        try:
            return self.post("ui", "join/check", invitation=self._invitation)
        except GamesterError as error:
            if error.code != "not_member":
                raise
        return None

    def post(self, area: str, action: str, **body: Any) -> Json:
        return self._request("POST", self._url(area, action), body)

    def post_until_answered(self, area: str, action: str, **body: Any) -> Json:
        """For a request that is safe to repeat."""
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while True:
            try:
                return self.post(area, action, **body)
            except GamesterError as error:
                if error.code not in _PASSING_ERRORS or time.monotonic() > deadline:
                    raise
            time.sleep(_RETRY_SECONDS)

    def play(self, move: str, version: int) -> Json:
        """Every attempt has the same id, so the move is played once."""
        move_id = secrets.token_hex(8)
        return self.post_until_answered("api", "moves", id=move_id, version=version, move=move)

    def listen(self, deliver: Callable[[Json | GamesterError | None], None]) -> None:
        """Deliver each message, None on a disconnection, and an error when it is lost for good."""
        hello: Json = {"token": self.token, "lang": self._language}
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            connected = False
            url = "ws" + self._url("ui", "live").removeprefix("http")
            with (
                suppress(OSError, WebSocketException),
                connect(url, max_size=None, proxy=self._proxy) as socket,
            ):
                socket.send(json.dumps(hello))
                for message in map(json.loads, socket):
                    if "error" in message:
                        deliver(_error_in(message))
                        return
                    connected, hello["since"] = True, message["version"]
                    deliver(message)
            if connected:
                deliver(None)
                deadline = time.monotonic() + _TIMEOUT_SECONDS
            time.sleep(_RETRY_SECONDS)
        deliver(self._unreachable())

    # The same name at the same table gets its seat back.

    def take_seat(self, name: str) -> None:
        with suppress(OSError):
            self.token = self._token_file(name).read_text("ascii")
        lost_seat = None
        if self.token:
            try:
                self.post("ui", "sit")
                return
            except GamesterError as error:
                if error.code not in ("bad_token", "not_member"):
                    raise
                lost_seat, self.token = error, None
        try:
            self.join(name)
        except GamesterError as error:
            if lost_seat and error.code in ("name_taken", "not_member"):
                raise lost_seat from None  # which says where the seat went
            raise

    def claim_seat(self) -> None:
        """With the key in the link."""
        self.token = self.post("ui", "claim", key=self.key)["token"]

    def join(self, name: str) -> None:
        self.token = self.post("ui", "join", name=name, invitation=self._invitation)["token"]
        self.save_token(name)

    def save_token(self, name: str) -> None:
        with suppress(OSError):  # the game can go on without it
            path = self._token_file(name)
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            path.write_text(self.token or "", "ascii")

    def _token_file(self, name: str) -> Path:
        seat = hashlib.sha256(f"{self._server}/{self._code}/{fold(name)}".encode()).hexdigest()
        return platformdirs.user_data_path("gamester") / "seats" / seat
