"""What differs on Windows and macOS, with those systems' own calls played by stand-ins."""

import ctypes
import io
import mimetypes
import plistlib
import sys
import tomllib
from types import SimpleNamespace

import pytest
from in_process import app_in
from packaging.requirements import Requirement
from support import ROOT

from gamester import cli
from gamester.server import process
from gamester.server.storage.database import open_database
from gamester.words import language_of_locale


@pytest.fixture
def no_locale(monkeypatch):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)


@pytest.mark.usefixtures("no_locale")
@pytest.mark.parametrize(("number", "language"), [(0x419, "ru"), (0x407, "en"), (0x1000, "en")])
def test_windows_speaks_its_display_language_unless_lang_is_set(monkeypatch, number, language):
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert language_of_locale() == language
    monkeypatch.setenv("LANG", "en_GB")
    assert language_of_locale() == "en"


@pytest.mark.usefixtures("no_locale")
def test_macos_speaks_the_first_preferred_language_that_we_have(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert language_of_locale() == "en"
    file = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    preferences = {"AppleLanguages": ["uk-UA", "ru-RU", "en-GB"]}
    file.write_bytes(plistlib.dumps(preferences, fmt=plistlib.FMT_BINARY))
    assert language_of_locale() == "ru"
    file.write_bytes(b"damaged")
    assert language_of_locale() == "en"


@pytest.mark.parametrize(
    ("asked", "written"), [("", "Ход: 9♦".encode()), ("cp1252", b"???: 9?")], ids=["usual", "asked"]
)
def test_pipes_on_windows_are_utf8_unless_another_encoding_is_asked(monkeypatch, asked, written):
    output, typed = io.BytesIO(), io.BytesIO("ещё".encode())
    with monkeypatch.context() as patch:
        for name, pipe in ("stdin", typed), ("stdout", output), ("stderr", io.BytesIO()):
            patch.setattr(sys, name, io.TextIOWrapper(pipe, "cp1252"))
        patch.setattr(sys, "platform", "win32")
        patch.setenv("PYTHONIOENCODING", asked)
        patch.setattr(cli, "_run", lambda: print("Ход: 9♦", end="", flush=True))
        patch.setattr(cli.gc, "set_threshold", lambda _: None)
        cli.main()
        assert (output.getvalue(), input() == "ещё") == (written, not asked)


@pytest.mark.parametrize(
    ("suffix", "kind"),
    [
        (".js", "text/javascript; charset=utf-8"),
        (".css", "text/css; charset=utf-8"),
        (".svg", "image/svg+xml"),
    ],
)
def test_the_registry_cannot_change_a_static_files_type(monkeypatch, tmp_path, suffix, kind):
    static = ROOT / "src" / "gamester" / "web" / "static"
    file = next(static.rglob(f"*{suffix}")).relative_to(static)
    monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type(file)[0] == "text/plain"
    with app_in(tmp_path) as app:
        assert app.http.get(f"/static/{file.as_posix()}").headers["content-type"] == kind


def test_windows_serves_on_a_loop_that_is_installed_there(monkeypatch):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    installed = {
        each.name
        for each in map(Requirement, project["dependencies"])
        if not each.marker or each.marker.evaluate({"sys_platform": "win32"})
    }
    monkeypatch.setattr(sys, "platform", "win32")
    assert {process._event_loop().partition(":")[0]} == installed & {"winloop", "uvloop"}


def test_every_connection_asks_macos_to_flush_the_disks_own_cache(tmp_path):
    engine = open_database(str(tmp_path / "tables.db"))
    with engine.connect() as first, engine.connect() as second:
        for db in first, second:
            assert db.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
            assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    engine.dispose()
