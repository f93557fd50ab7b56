import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import LocalCluster
from support import run_gamester

import gamester
from gamester.analysis import cluster as on_cluster
from gamester.analysis.simulation import simulate
from gamester.analysis.workers import Workers
from gamester.catalogue import find_game
from gamester.core.setup import make_setup

SETUP = make_setup(find_game("hannikin"), 3)


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
    )


@pytest.fixture(scope="module")
def address():
    with local_cluster(2) as cluster:
        yield cluster.scheduler_address


def test_a_cluster_gives_the_same_as_one_core(address):
    line = ["compare", "comet", "english", "foster", "--deals", 200, "--seed", 1, "--json"]
    there, here = run_gamester(*line, "--cluster", address), run_gamester(*line, "--jobs", 1)
    assert json.loads(there.stdout) == json.loads(here.stdout)
    assert there.stderr == ""


def test_the_deals_are_played_by_the_cluster_s_workers(address):
    def in_a_worker(deals):
        from distributed import get_worker

        return get_worker().address.startswith("tcp://127.0.0.1")

    counters = {"there": in_a_worker}
    results = simulate(
        SETUP, ["random"], deals=99, seed=1, counters=counters, runner=Workers(cluster=address)
    )
    assert (results.deals, results.counts["there"].mean) == (99, 1)


def test_a_bot_s_fault_comes_back_from_the_cluster(address, tmp_path):
    (tmp_path / "far.py").write_text("def choose(view):\n    raise KeyError('lost')\n")
    result = run_gamester(
        "simulate", "comet", "--bots", "far:choose", "--cluster", address, cwd=tmp_path
    )
    assert result.returncode == 1
    assert result.stderr == "The bot far:choose failed in far.py, line 2. KeyError: 'lost'\n"


def test_another_release_is_refused(address, monkeypatch):
    monkeypatch.setattr(gamester, "__version__", "0.0.1")
    with pytest.raises(gamester.GamesterError, match=r"Install Gamester 0\.0\.1"):
        simulate(SETUP, ["random"], deals=1, seed=1, runner=Workers(cluster=address))


@pytest.mark.parametrize("form", ["tcp://127.0.0.1:{}", "pigeon://127.0.0.1:{}", "127.0.0.1:x", ""])
def test_an_address_with_no_cluster_is_refused(monkeypatch, form):
    monkeypatch.setattr(on_cluster, "_TIMEOUT", 0.2)
    with socket.socket() as unheeding:
        unheeding.bind(("127.0.0.1", 0))
        address = form.format(unheeding.getsockname()[1])
        with pytest.raises(gamester.GamesterError, match="cannot be used"):
            simulate(SETUP, ["random"], deals=1, seed=1, runner=Workers(cluster=address))


def test_a_cluster_that_goes_away_ends_the_run():
    with ThreadPoolExecutor() as pool:
        with local_cluster(1) as cluster:
            line = "simulate", "comet", "--deals", "1e9", "--cluster", cluster.scheduler_address
            running = pool.submit(run_gamester, *line)
            while not (cluster.scheduler.tasks or running.done()):
                time.sleep(0.05)
        result = running.result()
    assert result.returncode == 1
    assert "cannot be used" in result.stderr
