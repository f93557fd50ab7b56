"""A local match makes no move for a person, since that would reveal a bust."""

from support import played

from gamester.bots.auto_moves import auto_moves_for


def test_a_stick_is_never_made_for_a_player():
    match = played("one-and-thirty", "KC QC JC ... KS", "Anna: draw")
    assert match.legal_moves(0) == ["stick"]
    assert auto_moves_for(match.setup.game).forced_move(match.view(0), watched=False) is None
