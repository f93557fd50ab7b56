"""A PostgreSQL of our own, on a free loopback port."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
from serving import free_port
from system_tools import TOOLS


def programs():
    """The folder that holds initdb, or None."""
    return TOOLS["PostgreSQL"].find()


class Postgres:
    def __init__(self, folder, durable):
        self._folder, self._numbers = folder, itertools.count()
        self._process = None
        self._fsync = f"--fsync={durable}"  # which matters only if the machine itself goes down
        self._as_owner = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(folder, "postgres")
            self._as_owner["user"] = "postgres"
        initdb = [programs() / "initdb", "-D", "data", "-U", "gamester", "-A", "trust"]
        initdb += ["--no-sync", "--no-locale", "-E", "UTF8"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self._as_owner)
        self.port = free_port()

    def url(self, database="postgres"):
        return f"postgresql://gamester@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"tables_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        command = [programs() / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port)]
        command += ["-k", "", self._fsync]
        log = self._folder / "log.txt"
        with log.open("a") as errors:
            self._process = subprocess.Popen(command, stderr=errors, **self._as_owner)
        while self._process.poll() is None:
            try:
                psycopg.connect(self.url()).close()
                return
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(log.read_text())

    def crash(self):
        """Stop at once, so that the next start has to recover from the write-ahead log."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()


@contextmanager
def running_postgres(durable=False):
    # Not in pytest's folder, which the user `postgres` may not enter.
    with tempfile.TemporaryDirectory(prefix="gamester-postgres-") as folder:
        postgres = Postgres(Path(folder), durable)
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.crash()
