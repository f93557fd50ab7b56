"""Run under Pyodide: begins a match of each game as a page does, to learn what that imports."""

import asyncio
import json
import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from gamester.catalogue import all_games
from gamester.core.setup import solo_player_count
from gamester.scene.second_person import STAND_IN_NAMES
from gamester.site.browser.backend import Backend
from gamester.site.browser.start import load_precomputed
from gamester.tables.log.clock import Clock, Timer

_SPEED = 200
_MOVES = 3
_QUIET_SECONDS = 60  # after which a table has stalled, and the build fails


class _FastClock(Clock):
    def now(self) -> float:
        return time.time() * _SPEED

    def call_at(self, when: float, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later((when - self.now()) / _SPEED + 0.002, callback)


class _Page:
    def __init__(self) -> None:
        self._logs: dict[str, list[str]] = {}
        self._posted: asyncio.Queue[str] = asyncio.Queue()
        self._backend = Backend(self._call_store, self._posted.put_nowait, False, _FastClock())

    async def _call_store(self, method: str, arguments: str) -> str:
        given: list[Any] = [*json.loads(arguments), 0, []]
        code, after, texts = given[:3]
        log = self._logs.setdefault(code, [])
        if method == "append":
            log += texts
        return json.dumps({"value": {"read": log[after:], "length": len(log)}.get(method, True)})

    def post(self, kind: str, body: bytes | None = None, **message: object) -> None:
        self._backend.receive(
            json.dumps({"kind": kind, "id": 0, "language": "en", **message}), body
        )

    async def hear(self) -> Any:
        return json.loads(
            json.loads(await asyncio.wait_for(self._posted.get(), _QUIET_SECONDS))["text"]
        )

    async def ask(self, address: str, body: object = None) -> Any:
        self.post("request", json.dumps(body).encode() if body else None, address=address)
        answer = await self.hear()
        assert "error" not in answer, answer
        return answer


async def _begin_match(game: str, players: int) -> None:
    page = _Page()
    page.post("warm-up")
    bots = ["casual"] * (players - 1)
    asked = {"game": game, "name": STAND_IN_NAMES[0], "bots": bots, "start": True}
    made = await page.ask("/ui/tables", asked)
    await page.ask(f"/t/{made['code']}")
    page.post("open", address=f"/ui/tables/{made['code']}/live")
    page.post("send", text=json.dumps({"token": made["token"]}))
    moves = count(1)
    while (state := await page.hear()).get("status") != "over":
        if state.get("legal"):
            if (number := next(moves)) > _MOVES:
                return
            move = {"id": str(number), "version": state["version"], "move": state["legal"][-1]}
            page.post("send", text=json.dumps(move))
        elif (state.get("scene") or {}).get("bill"):
            return


async def write_files_imported(listing: str) -> None:
    load_precomputed()
    await asyncio.gather(
        *(_begin_match(name, solo_player_count(game)) for name, game in all_games().items())
    )
    files = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    Path(listing).write_text(json.dumps([*filter(None, files)]), "utf-8")
