"""What `./check --quick` leaves out. A test that is not listed here is in it.

An entry matches the end of a path, so it holds wherever the file lies under tests/.
"""

from pathlib import Path

TESTS = Path(__file__).parent

# A folder, a file, or `file::test`.
SLOW = {
    # These start browsers, servers, clusters or many commands.
    "browser",
    "test_backup_command.py",
    "test_behind_nginx.py",
    "test_broken_streams.py",
    "test_browser_floor.py",
    "test_cluster.py",
    "test_daily.py::test_a_server_refuses_help_people_changes_and_seeds",
    "test_daily.py::test_the_expert_has_the_packs_and_the_bots_of_a_table",
    "test_daily.py::test_the_same_moves_meet_the_same_answers_whatever_the_timing",
    "test_deleting.py",
    "test_faults.py",
    "test_following_hints.py",
    "test_hints_at_a_server.py",
    "test_join_command.py",
    "test_join_through_a_proxy.py",
    "test_kept_table_storage.py",
    "test_kept_tables.py",
    "test_operating.py",
    "test_own_bots.py",
    "test_owner.py",
    "test_play_command.py",
    "test_prepared_deals.py",
    "test_process.py",
    "test_puzzles_command.py",
    "test_review_command.py",
    "test_serve_command.py",
    "test_several_processes.py",
    "test_site_command.py",
    "test_shared_pages.py",
    "test_settling_up.py",
    "test_simulate_commands.py",
    "test_slow_requests.py",
    "test_study_routes.py",
    "test_table_bot.py",
    "test_wheel.py",
    "test_worker.py",
    "test_docs.py::test_each_python_example_runs_alone",
    "test_hint_and_undo.py::test_a_match_with_hints_and_take_backs_ends_in_a_sound_record",
    "test_odds.py::test_the_tables_are_printed",
    # These search, sample or fuzz at length.
    "test_book_deals.py::test_a_record_takes_every_name_that_the_russian_screen_offers",
    "test_book_deals.py::test_random_real_deals_give_the_same_match_as_hands_and_choices",
    "test_against_real_deals.py",
    "test_odd_requests.py",
    "test_equilibrium.py",
    "test_expert_search.py",
    "test_fast_simulation.py",
    "analysis/test_review.py",
    "runs/test_expert.py",
    "test_research_options.py",
    "test_simulation.py",
    "test_solver.py",
    "test_study_answers.py",
    "test_limits.py::test_a_party_of_100_behind_one_address_meets_no_limit",
    "minoru/test_odds.py::test_the_real_rules_pay_what_the_odds_promise",
    "test_puzzle_collection.py::test_only_the_answer_wins",
}

# Files that repeat their tests for every game or reading. Only each test's first case runs.
FIRST_CASE_ONLY = {
    "test_added_games.py",
    "test_encodings.py",
    "test_every_bot.py",
    "test_shared_device.py",
    "test_expert.py",
    "test_hints_and_take_back.py",
    "test_http_contract.py",
    "test_lively_pacing.py",
    "test_odds.py",
    "test_openspiel_games.py",
    "test_pettingzoo_env.py",
    "test_properties.py",
    "test_rule_pages.py",
    "test_rules_command.py",
    "test_secrecy.py",
    "test_state_json.py",
    "test_table_secrecy.py",
    "test_table_store.py",
    "test_variants.py",
}

# These take minutes, so they begin first.
LONGEST = {"test_other_engines.py", "test_static_site.py", "test_whole_matches.py"}


def _listed(path, entries):
    return any(path.match(entry) for entry in entries)


def is_slow(path):
    """Whether this folder or file is left out whole."""
    return path.is_relative_to(TESTS) and path != TESTS and _listed(path, SLOW)


def running_order(item):
    """The browser's tests stay together, to share it. Short files go last, so workers end level."""
    path = item.path
    return path.parent.name != "browser", not _listed(path, LONGEST), not is_slow(path)


def quick_selection(items):
    seen = set()
    for item in items:
        test = item.path.with_name(f"{item.path.name}::{item.originalname}")
        repeated = test in seen and _listed(item.path, FIRST_CASE_ONLY)
        seen.add(test)
        if not (repeated or _listed(test, SLOW)):
            yield item
