"""A table that is opened from a snapshot is the table that its whole log gives."""

import base64
import pickle
import random
import zlib
from functools import partial

import pytest
from in_process import Person, app_in, ok, play_out

from gamester.server.storage import snapshots
from gamester.server.storage.notes import SNAPSHOT, delete_note, read_note, write_note
from gamester.tables.log import registry
from gamester.tables.table import Table

GAMES = "speculant", "hannikin", "minoru", "bone-ace", "hannikin"


@pytest.fixture
def club(tmp_path, database, monkeypatch):
    """Five matches and the start of a sixth. With each one's record, as it was given then."""
    monkeypatch.setattr(registry, "ENTRIES_BETWEEN_SNAPSHOTS", 10)
    with app_in(tmp_path, database=database) as app:
        people = anna, boris = app.table("comet", start=False, bots=["casual"])
        ok(anna.ui("keep", name="Club"))
        records = []
        for number, game in enumerate(GAMES, 1):
            ok(anna.ui("rules", game=game, options={"deals": 2}))
            ok(boris.ui("rename", member=2, name=f"Boris {number}"))
            ok(anna.post("start"))
            ok(boris.ui("say", text="Hello"))
            play_out(people, random.Random(number))
            records.append(anna.request("GET", "record").text)
            ok(anna.post("next", match=number))
            app.wait(3)
        ok(anna.ui("strike", match=2, struck=True))
        ok(anna.ui("settle", mark=ask(anna, "settlement")["reckonings"][0]["mark"]))
        ok(anna.post("start"))
        app.wait()
        yield anna, records


def ask(person, path):
    return ok(person.request("GET", path, "ui"))


def in_database(person, work, **more):
    app = person.app
    app.http.portal.call(app.registry.snapshots.close)
    work = partial(work, name=SNAPSHOT + person.code, **more)
    return app.http.portal.call(app.services.store.run, work)


def everything_after_a_restart(person, monkeypatch):
    """With how many entries were folded to open it."""
    app, folded, apply = person.app, [], Table.apply
    app.wait(registry.IDLE_SECONDS + 1)
    app.clean_up()
    assert not app.registry.tables
    with monkeypatch.context() as patch:
        patch.setattr(Table, "apply", lambda *given: folded.append(1) or apply(*given))
        state = person.state()
    page = Person(app, person.code, person.token).connect()
    room = page.heard[0]["room"] | {"ended_ms": None}
    page.disconnect()
    records = [person.request("GET", "record", params={"match": n}).text for n in range(1, 6)]
    asked = [ask(person, path) for path in ("standings", "settlement", "finished", "away")]
    events = [person.state(since=since)["events"] for since in range(0, state["version"], 29)]
    return (records, state, room, asked, events), len(folded)


def test_it_equals_a_full_replay_and_folds_only_what_came_after(club, monkeypatch):
    anna, records = club
    events = anna.state(since=0)["events"]
    quick, few = everything_after_a_restart(anna, monkeypatch)
    assert in_database(anna, delete_note)
    whole, many = everything_after_a_restart(anna, monkeypatch)
    assert quick == whole
    assert (quick[0], quick[4][0]) == (records, events)
    assert {event["match"] for event in events} == {1, 2, 3, 4, 5, 6}
    assert few < 20 < many
    assert everything_after_a_restart(anna, monkeypatch)[1] < 20  # it has been made again


def test_one_from_other_code_or_that_names_a_function_is_ignored(club, monkeypatch, tmp_path):
    anna, records = club

    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "opened"), "w")

    *stamp, _ = in_database(anna, read_note).split(" ")
    trap = base64.b64encode(zlib.compress(pickle.dumps(Trap()))).decode()
    in_database(anna, write_note, value=" ".join([*stamp, trap]))
    found, folded = everything_after_a_restart(anna, monkeypatch)
    assert (found[0], folded > 20, (tmp_path / "opened").exists()) == (records, True, False)
    in_database(anna, read_note)
    monkeypatch.setattr(snapshots, "_source_hash", lambda: "other")
    assert everything_after_a_restart(anna, monkeypatch)[1] > 20


def test_it_is_erased_with_its_table(club):
    anna, _ = club
    assert in_database(anna, read_note)
    ok(anna.ui("let-go"))
    ok(anna.ui("delete"))
    anna.app.clean_up()
    assert in_database(anna, read_note) is None
