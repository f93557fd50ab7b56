"""Programs outside Python that some tests need. Without one, those tests skip."""

import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pytest

_NODE_MODULES = Path(__file__).parent.parent / "node_modules"
# The shell has no window to build, so it opens a page in half the time.
_CHROMIUMS = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"


class Tool(NamedTuple):
    find: Callable[[], object]  # its path, or None
    packages: str  # in Debian, or else in conda-forge
    installer: str = "On Debian or Ubuntu: sudo apt-get install"


def _program(*names):
    path = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def _npm_file(name):
    """./check installs these, given Node."""
    path = _NODE_MODULES / name
    return path if path.is_file() else None


def _npm_folder(name):
    return (manifest := _npm_file(f"{name}/package.json")) and manifest.parent


def _postgres_folder():
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    if pg_config := shutil.which("pg_config"):
        named = subprocess.run([pg_config, "--bindir"], capture_output=True, text=True).stdout
        folders.insert(0, Path(named.strip()))
    return next((folder for folder in folders if (folder / "initdb").exists()), None)


_CONDA = "In an active environment: micromamba install -c conda-forge"
TOOLS = {
    "actionlint": Tool(lambda: _program("actionlint"), "actionlint", _CONDA),
    "axe-core": Tool(lambda: _npm_file("axe-core/axe.min.js"), "nodejs npm"),
    "Chromium": Tool(lambda: _program(*_CHROMIUMS), "chromium-headless-shell fonts-dejavu-core"),
    "docker-compose": Tool(lambda: _program("docker-compose"), "docker-compose"),
    "esbuild": Tool(lambda: _program("node") and _npm_file(".bin/esbuild"), "nodejs npm"),
    "ESLint": Tool(lambda: _program("node") and _npm_file(".bin/eslint"), "nodejs npm"),
    "Firefox": Tool(lambda: _program("firefox-esr", "firefox"), "firefox-esr"),
    "geckodriver": Tool(lambda: _program("geckodriver"), "geckodriver", _CONDA),
    "iproute2": Tool(lambda: _program("ip"), "iproute2"),
    "nginx": Tool(lambda: _program("nginx"), "nginx-light"),
    "Poppler": Tool(lambda: _program("pdftotext"), "poppler-utils"),
    "PostgreSQL": Tool(_postgres_folder, "postgresql"),
    "Pyodide": Tool(lambda: _program("node") and _npm_folder("pyodide"), "nodejs npm"),
    "systemd": Tool(lambda: _program("systemd-analyze"), "systemd"),
    "WebKit": Tool(lambda: _program("WebKitWebDriver"), "webkit2gtk-driver xvfb"),
    "Xvfb": Tool(lambda: _program("Xvfb"), "xvfb"),
}


def require(name):
    """The tool's path. Skips the test if it is missing."""
    return TOOLS[name].find() or pytest.skip(f"{name} is not installed")


def install_hint(skip_reason):
    """What to run, if the reason is a missing tool."""
    tool = TOOLS.get(skip_reason.removesuffix(" is not installed"))
    return f" {tool.installer} {tool.packages}" if tool else ""
