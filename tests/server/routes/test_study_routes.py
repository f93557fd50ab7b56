"""The study and the rule pages over HTTP: links, refusals, and the bounds on their work."""

import json
import re
import shlex

import httpx
import psutil
import pytest
from in_process import ok
from serving import serve
from support import run_gamester

import gamester
from gamester.analysis.study import odds_job
from gamester.analysis.study.questions import QUESTIONS
from gamester.server.jobs.worker import Worker
from gamester.web.rules.routes import odds_json
from gamester.words import words_in


def poll_until_finished(http, path):
    while not (answer := ok(http.get(path)))["finished"]:
        pass  # the server holds each request while it works
    return answer


def page_data(response):
    return json.loads(re.search(r'id="page-data">(.*?)</script>', response.text)[1])


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_set_question_is_answered_by_the_first_request_with_no_worker(app, monkeypatch, question):
    monkeypatch.delattr(Worker, "run")
    found = ok(app.http.get(f"/ui/study?question={question}"))
    assert found["finished"]
    assert found["answer"]["charts"]


def test_the_command_that_a_study_shows_repeats_it(app):
    link = "/ui/study?game=bone-ace&reading=willughby&players=3&ace=11&bots=casual&deals=200&seed=5"
    answer = poll_until_finished(app.http, link)["answer"]
    [command] = answer["commands"]
    repeated = json.loads(run_gamester(*shlex.split(command)[1:], "--jobs", 1, "--json").stdout)
    found = [bar["value"] for _, [bar] in answer["charts"][0]["rows"]]
    assert found == [seat["mean"] for seat in repeated["seats"]]
    assert repeated["options"]["ace"] == 11


def test_a_study_names_the_command_that_started_the_server_but_not_its_folder(app, monkeypatch):
    def program():
        answer = poll_until_finished(app.http, "/ui/study?game=hannikin&deals=30")["answer"]
        return answer["commands"][0].split()[0]

    monkeypatch.delenv("GAMESTER_COMMAND", raising=False)
    assert program() == "gamester"
    monkeypatch.setenv("GAMESTER_COMMAND", "/home/anna/gamester/run")
    assert program() == "./run"


@pytest.mark.parametrize(
    "typed",
    ["1,000", "1 000", "1\u00a0000", "1\u202f000", "1.000", "1e3", "1k", "1 тыс."],
)
def test_a_number_of_deals_is_read_as_people_type_it(app, typed):
    page = app.http.get("/study", params={"game": "comet", "deals": typed})
    assert page_data(page)["study"]["own"]["deals"] == "1000"


def test_an_automatic_number_of_deals_stays_automatic(app):
    assert page_data(app.http.get("/study?game=hannikin"))["study"]["own"]["deals"] == ""


def test_a_study_with_too_few_deals_gives_no_interval_and_no_verdict(app):
    link = "/ui/study?game=speculant&top_up=pot&deals=30"
    answer = poll_until_finished(app.http, link)["answer"]
    [chart] = answer["charts"]
    assert [(bar["ci95"], "±" in bar["text"]) for _, [bar] in chart["rows"]] == [(0, False)] * 4
    assert "needs 1000 deals or more" in chart["note"]
    assert answer["verdict"] == "These deals are not enough to tell the seats apart."


def test_the_forms_check_names_the_field_at_fault_and_settles_the_rest(app):
    checked = ok(app.http.get("/ui/rules/bone-ace/check?stake=3&deals=5"))
    assert list(checked["refused"]) == ["stake"]
    assert "must be even, not 3" in checked["refused"]["stake"]
    assert (checked["settled"]["stake"] % 2, checked["settled"]["deals"]) == (0, 5)
    checked = ok(app.http.get("/ui/rules/minoru/check?players=4&party=true&deals=4"))
    assert (checked["refused"], checked["settled"]["bank_term"]) == ({}, 1)


@pytest.mark.parametrize("query", ["players=0", "players=101", "reading=x", "max_stake=1,5"])
def test_the_forms_check_refuses_what_no_form_sends(app, query):
    assert app.http.get(f"/ui/rules/minoru/check?{query}").status_code == 422


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("question=deal", "Did you mean “dealer”"),
        ("game=poker", "no game “poker”. The choices are: minoru"),
        ("game=minoru&players=13", "at most 12 players"),
        ("game=comet&deals=999999", "from 30 to 50000"),
        ("game=comet&deals=100,5", "“deals” cannot be “100,5”"),
        ("game=comet&deals=1,500k", "“deals” cannot be"),
        ("game=comet&seed=-1", "“seed” cannot be"),
        ("game=comet&deals=many", "“deals” cannot be “many”"),
        ("game=comet&seed=" + "9" * 5000, "“seed” cannot be"),
        ("game=comet&bots=mine:choose", "no bot “mine:choose”"),
        ("game=comet&bots=casual,expert", "Seats: 4; bots: 2"),
        ("game=comet&bots=stick-at-20", "plays only One-and-Thirty"),
        ("game=speculant&peeking=true", "peeking"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_study_is_refused_with_its_cause(app, query, cause):
    refused, page = app.http.get(f"/ui/study?{query}"), app.http.get(f"/study?{query}")
    assert (refused.status_code, page.status_code) == (422, 422)
    assert cause in refused.json()["error"]["message"]
    assert cause in page_data(page)["problem"]


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/rules/commet", 404, "Did you mean “comet”"),
        ("/rules/comet/track", 404, "nothing at this address"),
        ("/rules/comet?reading=fostr", 422, "Did you mean “foster”"),
        ("/rules/comet?antee=3", 422, "Did you mean “ante”"),
        ("/rules/comet/handout?players=11", 422, "2 to 10 players"),
        ("/rules/bone-ace?stake=3", 422, "must be even"),
    ],
)
def test_a_bad_link_to_rules_names_its_fault(app, path, status, cause):
    response = app.http.get(path)
    assert response.status_code == status
    assert cause in page_data(response)["problem"]


def test_a_link_is_read_as_people_and_other_sites_write_it(app):
    link = "/rules/Bone%20Ace?Bone-Ace=a♥&open_busts=да&stake=&players=+5&utm_source=chat&fbclid=1"
    assert page_data(app.http.get(link))["book"]["formValues"] == {
        "game": "bone-ace",
        "reading": "cotton",
        "players": 5,
        "options": {"open_busts": True, "bone_ace": "AH"},
    }


def test_the_odds_are_for_the_rules_asked_for(app):
    [void, *_] = poll_until_finished(app.http, "/ui/rules/speculant/odds?players=6")["tables"]
    assert void["rows"] == [["6", "50.0%", "2.00"]]


def test_none_of_it_is_in_the_public_interface(app):
    paths = ok(app.http.get("/openapi.json"))["paths"]
    assert [path for path in paths if "study" in path or "rules/" in path] == []


@pytest.mark.parametrize("end", ["kill", "stop"])
def test_a_study_runs_in_a_low_priority_process_that_ends_with_the_server(tmp_path, end):
    with (
        serve(tmp_path) as server,
        httpx.Client(base_url=server.url, timeout=60, trust_env=False) as http,
    ):
        while not (progress := ok(http.get("/ui/study?game=comet&deals=50000")))["done"]:
            pass
        assert progress["done"] < progress["planned"] == 50_000
        parent = psutil.Process(server.process.pid)
        children = parent.children(recursive=True)
        assert max(children, key=lambda child: child.cpu_times().user).nice() > parent.nice()
        getattr(server, end)()
        _, left = psutil.wait_procs(children, timeout=2)
        assert [child for child in left if child.status() != psutil.STATUS_ZOMBIE] == []


def test_sampled_odds_come_first_from_a_small_sample():
    setup = gamester.new_match("manille", players=2).setup
    rough = odds_json(odds_job(setup, None), words_in("en"))
    assert not rough["finished"]
    assert "from 400 deals" in str(rough["tables"])
    exact = odds_job(gamester.new_match("speculant", players=4).setup, None)
    assert odds_json(exact, words_in("en"))["finished"]
