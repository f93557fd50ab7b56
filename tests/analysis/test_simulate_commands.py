import csv
import itertools
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from support import ROOT, run_gamester

import gamester
from gamester.analysis.imported_bot import ImportedBot

OWN_BOTS = """
import os, random, sys
import gamester

def chatty(view):
    print("thinking")
    return random.choice(view.legal_moves).upper()

class Plain:
    def choose(self, view):
        return view.legal_moves.pop()

class Seeded(gamester.Bot):
    def decide(self, view):
        return self.rng.choice(view.legal_moves)

ready_made = Plain()
number = 7

def broken(view):
    return 1 / 0

def silent(view):
    pass

def quitter(view):
    sys.exit(0)

def killer(view):
    os._exit(3)

def beacon(view, calls=[]):
    calls.append(None)
    if len(calls) == 3000:
        os.write(2, b"playing\\n")
    return "stick"
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "own.py").write_text(OWN_BOTS)
    (tmp_path / "typo.py").write_text("def choose(view:\n")
    return tmp_path


def run_command(line, **settings):
    result = run_gamester(*line.split(), **settings)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_the_table_json_and_csv_agree_and_the_printed_seed_repeats_the_run():
    line = "simulate bone-ace --deals 1,000 -o stake=8 --bots random,stick-at-27 -o ace=11 --jobs 1"
    data = json.loads(run_command(f"{line} --json"))
    assert (data["deals"], data["version"]) == (1000, gamester.__version__)
    assert [seat["bot"] for seat in data["seats"]] == ["random", "stick-at-27"]
    dealer = data["seats"][1]
    assert dealer["mean"] > dealer["ci95"] > 0

    line += f" --seed {data['seed']}"
    table = run_command(line)
    assert f"2 dealer  stick-at-27  +{dealer['mean']:.2f} ± {dealer['ci95']:.2f}" in table
    assert f"Seed {data['seed']}, Gamester {gamester.__version__}" in table
    assert "cotton:stake=8:ace=11" in table
    row = list(csv.DictReader(run_command(f"{line} --csv").splitlines()))[1]
    assert (float(row["mean"]), float(row["ci95"])) == (dealer["mean"], dealer["ci95"])
    assert (row["rules"], row["seed"]) == ("cotton:stake=8:ace=11", str(data["seed"]))


def test_compare_reads_both_sets_of_rules_and_reports_the_difference():
    line = "compare minoru jaques:steps=1,1,1,1,1:ties=all max_stake=3 -o ties=stand -o bank_term=2"
    line += " --deals 1e2 --seed 1 --jobs 1"
    data = json.loads(run_command(f"{line} --json"))
    a, b = data["a"]["options"], data["b"]["options"]
    assert (data["a"]["reading"], a["steps"], a["ties"]) == ("jaques", [1] * 5, "all")
    assert (data["b"]["reading"], b["max_stake"], b["bank_term"]) == ("chalk", 3, 2)
    rows = csv.DictReader(run_command(f"{line} --csv").splitlines())
    for seat, row in zip(data["seats"], rows, strict=True):
        change = seat["difference"]["mean"]
        assert change == pytest.approx(seat["b"]["mean"] - seat["a"]["mean"])
        assert float(row["difference_mean"]) == change


def test_a_comparison_and_its_chart_in_russian(tmp_path):
    line = "compare minoru chalk jaques --deals 21 --jobs 1 --lang ru --plot chart.svg"
    table = run_command(line, cwd=tmp_path)
    for text in table, (tmp_path / "chart.svg").read_text("utf-8"):
        assert "Минору, 6 игроков, 21 сдача" in text
        assert "банкомёт" in text
        assert "B − A" in text


def test_one_deal_has_no_interval(tmp_path):
    output = run_command("simulate comet --deals 1 --json --jobs 1 --plot a.png", cwd=tmp_path)
    assert {seat["ci95"] for seat in json.loads(output)["seats"]} == {None}
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_own_bots_of_every_kind_give_the_same_for_any_jobs(folder):
    bots = "own:chatty,own:Plain,own.py:Seeded,own:ready_made"
    line = f"simulate hannikin --deals 300 --seed 1 --json --bots {bots} --jobs"
    alone, shared = (json.loads(run_command(f"{line} {jobs}", cwd=folder)) for jobs in (1, 2))
    assert alone == shared
    assert [seat["bot"] for seat in alone["seats"]] == bots.split(",")


def test_the_example_bot_beats_a_random_one():
    line = "simulate one-and-thirty --bots random,my_bot:choose --deals 300 --seed 1 --jobs 1"
    ours = json.loads(run_command(f"{line} --json", cwd=ROOT / "examples"))["seats"][1]
    assert ours["mean"] > ours["ci95"]


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ("--bots own:broken --jobs 2", 1, "own.py, line 21. ZeroDivisionError"),
        ("--bots own:silent", 1, "chose “None”, which is not a legal move. Legal moves: "),
        ("--bots own:quitter", 1, "SystemExit"),
        ("--bots own:number", 1, "is not a bot"),
        ("--bots own:absent", 1, "has no attribute 'absent'"),
        ("--bots absent:bot", 1, "No module named 'absent'"),
        ("--bots typo:choose", 1, "SyntaxError"),
        ("--bots own:", 1, "module:name"),
        ("--bots casul", 1, "Did you mean “casual”"),
        ("-o peeking=true", 1, "peeking"),
        ("--jobs 0", 1, "at least 1"),
        ("--deals 1e12 --plot chart.doc", 1, ".png"),
        ("--deals 1e12 --plot nowhere/chart.png", 1, "no such folder"),
        ("--deals many", 2, "whole number"),
        ("--json --csv", 2, "one of"),
    ],
)
def test_refusals(folder, arguments, code, cause):
    result = run_gamester("simulate", "speculant", "--jobs", 1, *arguments.split(), cwd=folder)
    assert (result.returncode, result.stdout) == (code, "")
    assert cause in result.stderr


def test_a_worker_s_death_is_reported(folder):
    result = run_gamester("simulate", "comet", "--bots", "own:killer", "--jobs", 2, cwd=folder)
    assert result.returncode == 1
    assert "worker process died" in result.stderr


@pytest.mark.parametrize(
    ("package", "extra", "script"),
    [
        ("matplotlib", "plot", "sys.argv += ['--plot', 'a.png']; main()"),
        ("distributed", "cluster", "sys.argv += ['--cluster', 'unused']; main()"),
        ("pyspiel", "openspiel", "import gamester.openspiel"),
        ("pettingzoo", "pettingzoo", "import gamester.pettingzoo"),
    ],
)
def test_a_missing_extra_says_how_to_install_it(tmp_path, package, extra, script):
    script = f"import sys; sys.modules['{package}'] = None; from gamester.cli import main; {script}"
    command = [sys.executable, "-c", script, "simulate", "comet", "--lang", "en"]
    result = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, check=False)
    assert result.returncode == 1
    assert result.stderr.endswith(f'{sys.executable} -m pip install ".[{extra}]"\n')


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_what_is_done(folder, jobs):
    line = f"simulate hannikin --bots own:beacon --seed 1 --json --lang en --jobs {jobs} --deals"
    with subprocess.Popen(
        [sys.executable, "-m", "gamester", *line.split(), "3e6"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=folder,
        process_group=0,
        # A test run in the background would hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        for _ in range(jobs):
            assert process.stderr.readline() == "playing\n"
        os.killpg(process.pid, signal.SIGINT)  # to the workers too, as a terminal sends it
        output, complaints = process.communicate(timeout=60)
    assert process.returncode == 130
    assert complaints == "Stopped early. These are the results of the deals that were finished.\n"
    done = json.loads(output)
    assert done["interrupted"]
    whole = json.loads(run_command(f"{line} {done['deals']}", cwd=folder))
    assert done["seats"] == whole["seats"]


def test_ctrl_c_at_any_call_round_a_users_bot_leaves_stdout_where_it_was(folder, monkeypatch):
    monkeypatch.setattr(sys, "stdout", stdout := sys.stdout)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    make_bot = ImportedBot("own:Plain", str(folder))
    make_bot(seed=1)  # so that no import is interrupted
    for moment in itertools.count():
        calls = itertools.count()

        def press_ctrl_c(_frame, event, _argument, moment=moment, calls=calls):
            if event in ("call", "c_return") and next(calls) == moment:  # where signals arrive
                raise KeyboardInterrupt

        with suppress(KeyboardInterrupt):
            sys.setprofile(press_ctrl_c)
            make_bot(seed=1)
            sys.setprofile(None)
            break
        assert sys.stdout is stdout
    assert moment > 3


def test_a_terminal_gets_a_progress_bar():
    result = run_gamester(
        "simulate", "comet", "--deals", 50, "--jobs", 1, FORCE_COLOR="1", TERM="xterm"
    )
    assert "50/50" in result.stderr


def test_rotation_reports_each_bot_over_every_seat(folder):
    line = "simulate hannikin --deals 200 --seed 3 --jobs 1 --bots "
    bots = ["own:Plain", "stick-at-11", "random"]
    data = json.loads(run_command(f"{line}{','.join(bots)} --rotate --json", cwd=folder))
    assert (data["deals"], [each["bot"] for each in data["bots"]]) == (200, bots)
    gains = []
    for seat in range(3):
        seated = ",".join(bots[-seat:] + bots[:-seat])
        seats = json.loads(run_command(f"{line}{seated} --json", cwd=folder))["seats"]
        gains.append(seats[seat]["mean"])
    assert data["bots"][0]["mean"] == pytest.approx(sum(gains) / 3)


def test_rotation_cancels_the_luck_of_the_cards(tmp_path):
    line = "simulate manille --deals 20 --jobs 1 --bots casual,casual --rotate"
    table = run_command(line)
    assert "from every seat" in table
    assert "needs 30 deals or more" in table
    [row, _] = csv.DictReader(run_command(f"{line} --csv --plot a.svg", cwd=tmp_path).splitlines())
    assert (row["bot"], row["mean"], row["ci95"], "seat" in row) == ("casual", "0.0", "", False)
    assert (tmp_path / "a.svg").exists()
