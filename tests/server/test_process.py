"""One server to a database, private files, listening sockets, and a closed terminal."""

import errno
import signal
import socket
import stat
from contextlib import ExitStack

import httpx
import pytest
from serving import serve
from support import run_gamester
from websockets import ConnectionClosed
from websockets.sync.client import connect

from gamester import GamesterError
from gamester.server.process import _first_free
from gamester.server.storage.database import existing_database, open_database
from gamester.server.storage.lock import AlreadyRunning, sole_server


def test_a_second_server_is_refused_even_through_a_link_until_the_first_is_gone(tmp_path):
    with serve(tmp_path) as server:
        (link := tmp_path / "link.db").symlink_to(server.database)
        second = run_gamester("serve", "--port", 0, "--db", link)
        assert (second.returncode, "Another Gamester is using" in second.stderr) == (1, True)
        with pytest.raises(AlreadyRunning) as caught, sole_server(str(link)):
            pass
        assert caught.value.url == server.url
        again = run_gamester(GAMESTER_DB=str(link), GAMESTER_PORT="0", BROWSER="echo opened %s")
        assert (again.returncode, f"already running at {server.url}/" in again.stdout) == (0, True)
        assert f"opened {server.url}/" in again.stdout
        tunnel = "--open", "--public-url", "http://party.test"
        moved = run_gamester("serve", "--port", 0, "--db", link, *tunnel, BROWSER="echo opened %s")
        assert (moved.returncode, "Stop it" in moved.stderr) == (1, True)
        server.kill()
        server.start()


def test_only_its_owner_can_read_a_new_or_an_old_database(tmp_path):
    files = tmp_path / "tables.db", tmp_path / "tables.db-wal"
    for _ in range(2):
        with open_database(str(files[0])).connect() as db:
            db.exec_driver_sql("SELECT * FROM entries")
            assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600] * 2
            for file in files:
                file.chmod(0o644)


def test_closing_the_terminal_is_no_crash_so_phones_are_not_let_in_again(tmp_path):
    usual = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may run under nohup
    try:
        with serve(tmp_path) as server:
            httpx.post(server.url + "/ui/network", json={}).raise_for_status()
            server.process.send_signal(signal.SIGHUP)
            server.process.communicate(timeout=60)
            assert server.process.returncode == 0
            server.start()
            assert "To let phones in" in server.greeting
    finally:
        signal.signal(signal.SIGHUP, usual)


def test_the_search_for_a_port_passes_a_reserved_one_and_connections_do_not_delay(monkeypatch):
    create = socket.create_server

    def reserve_one(address, **more):
        if address[1] == 1:
            raise PermissionError(errno.EACCES, "forbidden by its access permissions")
        return create(address, **more)

    monkeypatch.setattr(socket, "create_server", reserve_one)
    with (
        _first_free("127.0.0.1", [1, 0]) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as connection,
    ):
        assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_the_local_name_comes_back_after_a_crash_on_the_address_that_was_chosen(tmp_path):
    prelude = "import socket; socket.gethostname = lambda: 'Den'"
    with serve(tmp_path, prelude=prelude) as server:
        for choice in "127.0.0.3", "den.local":
            httpx.post(server.url + "/ui/network", json={"address": choice}).raise_for_status()
        server.kill()
        server.start()
        assert f"Guests come in at http://den.local:{server.port}/" in server.greeting
        by_name = {"host": f"den.local:{server.port}"}
        httpx.get(f"http://127.0.0.3:{server.port}/", headers=by_name).raise_for_status()
        with pytest.raises(httpx.ConnectError):
            httpx.get(f"http://127.0.0.2:{server.port}/")


def test_a_stop_closes_the_sockets_of_phones_that_were_let_in_as_it_does_any_other(tmp_path):
    with serve(tmp_path) as server:
        server.http.post("/ui/network", json={"address": "127.0.0.2"}).raise_for_status()
        code = server.http.post("/api/tables", json={"game": "comet"}).json()["code"]
        with ExitStack() as stack:
            url = f"ws://127.0.0.{{}}:{server.port}/api/tables/{code}/live"
            sockets = [stack.enter_context(connect(url.format(n), proxy=None)) for n in (1, 2)]
            for each in sockets:
                each.send("{}")
                each.recv(30)
            server.stop()
            for each in sockets:
                with pytest.raises(ConnectionClosed) as closed:
                    list(each)
                assert closed.value.rcvd.code == 1012
        assert server.process.returncode == 0
        assert server.errors.read_text().endswith("Stopped\n")


@pytest.mark.parametrize("command", ["serve", "backup b/", "owner", "tables", "tables --delete A"])
def test_a_database_in_nobodys_home_is_refused_in_words(tmp_path, command):
    done = run_gamester(*command.split(), "--db", "~nosuchuser/x.db", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (1, "“~nosuchuser” is nobody's home folder.\n")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("opening", [open_database, existing_database])
@pytest.mark.parametrize("place", ["loop", ".", "text", "text/x", "x" * 300, "postgresql://\udcff"])
def test_a_place_that_is_no_database_is_refused_in_words(tmp_path, monkeypatch, opening, place):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "text").write_text("Not a database. " * 100)
    with pytest.raises(GamesterError), opening(place):
        pass
