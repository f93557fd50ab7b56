"""A kept table on each kind of database, and on several processes."""

from in_process import Person, app_in, ok, refusal

from gamester.server.settings import Settings
from gamester.tables.log import registry

DAY = 86_400


def pass_time(app, seconds):
    app.wait(seconds)
    app.clean_up()


def test_a_kept_table_outlives_the_sweep_until_it_is_let_go(tmp_path, database):
    with app_in(tmp_path, database=database) as app:
        [anna], [other] = (app.table("comet", 1, start=False) for _ in range(2))
        ok(anna.ui("keep", name="Thursday club"))
        ok(anna.ui("let-go"))
        ok(anna.ui("keep", name="Friday club"))
        ok(anna.ui("say", text="Not the last entry"))
    with app_in(tmp_path, database=database, settings=Settings(keep_days=90)) as app:
        anna, other = Person(app, anna.code, anna.token), Person(app, other.code)
        pass_time(app, 1000 * DAY)
        assert refusal(other.request("GET", "")) == (404, "not_found")
        assert anna.connect().room["name"] == "Friday club"
        ok(anna.ui("let-go"))
        assert anna.room["name"] is None
        anna.disconnect()
        pass_time(app, 91 * DAY)
        assert refusal(anna.request("GET", "")) == (404, "not_found")


def test_a_long_log_is_read_in_parts(tmp_path, database, monkeypatch):
    with app_in(tmp_path, database=database) as app:
        anna, _ = app.table("comet")
        state, length = anna.state(), app.registry.tables[anna.code].table.cursor.position
        for most in 2, length - 1, length:
            monkeypatch.setattr(registry, "ENTRIES_READ_AT_ONCE", most)
            pass_time(app, DAY)
            assert not app.registry.tables
            assert anna.state() == state


def test_another_process_hears_the_name_and_the_lines(tmp_path, postgres):
    database = postgres.new_database()
    with app_in(tmp_path, database=database) as east, app_in(tmp_path, database=database) as west:
        anna, boris = east.table("comet", start=False)
        there = Person(west, boris.code, boris.token).connect()
        ok(anna.ui("keep", name="Thursday club"))
        ok(anna.ui("say", text="Hello"))
        while not (room := there.socket.receive_json()["room"])["lines"]:
            pass
        assert (room["name"], room["lines"][0]["text"]) == ("Thursday club", "Hello")
        again = Person(west, anna.code, anna.token).ui("say", text="Hello")
        assert refusal(again) == (429, "slow_down")
