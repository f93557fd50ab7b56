"""Nothing that was answered is lost, whatever breaks. `benchmarks/faults.py` goes on for longer."""

from faulting import Storm, wait_until


def test_sqlite_under_faults(tmp_path):
    with Storm(tmp_path, seed=1) as storm:
        storm.blow(kill_a_process=4, cut_sockets=2, lock_the_file=1, fill_the_disk=1)
        counts = storm.audit()
        assert counts["answers of 503"] >= 2
        assert counts["of them over sockets"] > counts["answered moves"] / 3


def test_postgres_under_faults(tmp_path, postgres):
    with Storm(tmp_path, seed=2, postgres=postgres) as storm:
        storm.blow(kill_a_process=4, restart_postgres=2, cut_sockets=2, stall_a_reader=1)
        assert storm.audit()["requests left unanswered"]


def test_a_stalled_reader_holds_up_nobody_and_misses_no_event(tmp_path):
    with Storm(tmp_path, seed=3, tables=0) as storm:
        storm.seat("comet", "instant")
        [party], [stalled] = storm.parties, storm.watchers
        wait_until(lambda: stalled.messages)
        stalled.reading.clear()
        storm.play_on(moves=250)  # far more than the sockets' buffers hold
        assert stalled.version < party.version - 200
        stalled.reading.set()
        storm.audit()
        assert stalled.messages < len(party.accepted) * 0.8
