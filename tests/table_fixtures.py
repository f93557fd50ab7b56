"""Fixtures for the tests of tables and of the server."""

import pytest
from in_process import app_in
from postgres import programs, running_postgres

from gamester.core import match
from gamester.core.notation import read_pack


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        pytest.skip("PostgreSQL is not installed")
    with running_postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """What to give as `--db`: an empty database of each kind in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def app(tmp_path):
    with app_in(tmp_path) as app:
        yield app


@pytest.fixture
def stack_the_pack(monkeypatch):
    """From now on the last seat wins the cut, and every deal has this pack."""
    real_cut = match.cut_for_deal
    monkeypatch.setattr(
        match, "cut_for_deal", lambda setup, _: (len(setup.players) - 1, real_cut(setup, 1)[1])
    )

    def stack(pack):
        monkeypatch.setattr(match, "shuffled", lambda cards, *_: read_pack(pack, cards))

    return stack
