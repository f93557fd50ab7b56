"""What `./check --quick` leaves out. A test that is not listed here is in it.

Folders and files go by their names alone, wherever they lie under tests/.
"""

from pathlib import Path

TESTS = Path(__file__).parent

# A folder, a file, or `file::test`.
SLOW = {
    # These start browsers, servers, clusters or many commands.
    "browser",
    "test_backup_command.py",
    "test_behind_nginx.py",
    "test_cluster.py",
    "test_faults.py",
    "test_hint_and_undo.py",
    "test_join_command.py",
    "test_operating.py",
    "test_play_command.py",
    "test_review_command.py",
    "test_serve_command.py",
    "test_several_processes.py",
    "test_simulate_commands.py",
    "test_slow_requests.py",
    "test_study_routes.py",
    "test_table_bot.py",
    "test_wheel.py",
    "test_workshop.py",
    "test_docs.py::test_each_python_example_runs_alone",
    # These search, sample or fuzz at length.
    "test_odd_requests.py",
    "test_expert_search.py",
    "test_review.py",
    "test_runs_expert.py",
    "test_simulation.py",
    "test_solver.py",
    "test_minoru_odds.py::test_the_real_rules_pay_what_the_odds_promise",
}

# Files that repeat their tests for every game or reading. Only each test's first case runs.
FIRST_CASE_ONLY = {
    "test_encodings.py",
    "test_every_bot.py",
    "test_exact_odds.py",
    "test_hints_and_take_back.py",
    "test_http_contract.py",
    "test_odds_tables.py",
    "test_openspiel_games.py",
    "test_pettingzoo_env.py",
    "test_properties.py",
    "test_rule_pages.py",
    "test_rules_command.py",
    "test_secrecy.py",
    "test_study_answers.py",
    "test_table_secrecy.py",
    "test_table_store.py",
}


def is_slow(path):
    return path.is_relative_to(TESTS) and not SLOW.isdisjoint(path.relative_to(TESTS).parts)


def quick_selection(items):
    seen = set()
    for item in items:
        test = item.path, item.originalname
        repeated = test in seen and item.path.name in FIRST_CASE_ONLY
        seen.add(test)
        if not (repeated or is_slow(item.path) or f"{item.path.name}::{item.originalname}" in SLOW):
            yield item
