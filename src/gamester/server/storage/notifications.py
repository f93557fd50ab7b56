"""Listening to PostgreSQL. A notification may be lost, so it is only ever a reason to look."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

import psycopg
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from gamester.server.storage.commits import CHANNEL

POLL_SECONDS = 0.2  # between looks at whether to stop, and between tries to connect


class Listener:
    """On a thread, since psycopg cannot use the event loop that Windows has."""

    def __init__(self, engine: Engine, on_notification: Callable[[str], None]) -> None:
        self._engine, self._on_notification = engine, on_notification
        self._loop = asyncio.get_running_loop()
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="listener", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        while not self._stopping.is_set():
            with (
                suppress(psycopg.Error, SQLAlchemyError),
                closing(self._engine.raw_connection()) as pooled,
            ):
                try:
                    self._listen(pooled.driver_connection)
                finally:
                    pooled.invalidate()  # so that nobody else is given a listening connection
            self._stopping.wait(POLL_SECONDS)

    def _listen(self, db: Any) -> None:
        db.autocommit = True
        db.execute(f"LISTEN {CHANNEL}")
        while not self._stopping.is_set():
            for notification in db.notifies(timeout=POLL_SECONDS):
                self._loop.call_soon_threadsafe(self._on_notification, notification.payload)

    async def stop(self) -> None:
        self._stopping.set()
        await asyncio.to_thread(self._thread.join)
