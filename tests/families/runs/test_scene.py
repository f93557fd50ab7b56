"""How a run is told."""

from support import CASES

import gamester
from gamester.scene import story
from gamester.words import words_in


def test_a_run_is_one_sentence_and_a_round_of_passes_another():
    view = gamester.replay(CASES / "comet-clubs.toml").view(1)
    told = [line.text for line in story(view, words_in("en"))]
    assert "Anna starts a run: 5♣ 6♣ 7♣ 8♣ 9♣ 10♣ J♣ Q♣ K♣." in told
    assert told.count("Everyone passes.") == 1
    assert "The comet may be followed by 10♦, 9♥ or 9♠." in told
