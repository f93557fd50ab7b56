"""The container's files and the workflows, as far as they can be checked without their engines."""

import re
import subprocess

from support import ROOT
from system_tools import require
from typer import Typer
from typer.main import get_command

from gamester.cli.commands.serve import serve


def read(name):
    return (ROOT / name).read_text("utf-8")


def compose_config(folder, settings):
    (folder / ".env").write_text(settings)
    command = [require("docker-compose"), "--env-file", folder / ".env", "config"]
    return subprocess.run(command, cwd=ROOT, env={}, capture_output=True, text=True)


def test_the_domain_is_composes_only_setting(tmp_path):
    whole = compose_config(tmp_path, "DOMAIN=cards.example.org\n")
    assert "GAMESTER_PUBLIC_URL: https://cards.example.org/" in whole.stdout, whole.stderr
    assert "Put your domain in the file .env" in compose_config(tmp_path, "").stderr


def test_the_container_is_set_up_by_variables_that_the_server_reads():
    app = Typer()
    app.command()(serve)
    known = {flag.envvar for flag in get_command(app).params}
    assert set(re.findall(r"GAMESTER_\w+", read("Dockerfile") + read("compose.yaml"))) < known
    [port] = re.findall(r"GAMESTER_PORT=(\d+)", read("Dockerfile"))
    assert f"reverse_proxy gamester:{port}\n" in read("Caddyfile")


def test_actionlint_accepts_the_workflows():
    workflows = sorted(ROOT.glob(".github/workflows/*.yml"))
    verdict = subprocess.run([require("actionlint"), *workflows], capture_output=True, text=True)
    assert (len(workflows), verdict.returncode) == (2, 0), verdict.stdout
