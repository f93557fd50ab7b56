"""The 9♦ in a local match."""

import pytest
from support import played, run_gamester

from gamester.games.manille import PACKET

OFFER = "Keep the 9♦ until my next lead"


@pytest.mark.parametrize(("answer", "asked_again"), [("keep", False), ("pass", True)])
def test_someone_who_keeps_the_nine_is_not_asked_again_in_that_run(tmp_path, answer, asked_again):
    # Anna has led the 2♣. Badger holds the 3♣ and Boris the 4♣, so the turn comes back to her.
    anna = "2C 9D 2S 3S 4S 5S 6S 7S 8S 9S 10S JS 2H 3H 4H 5H 6H"
    badger = "3C 5C 7C 9C 2D 3D 4D 5D 6D 7D 8D 10D JD QD KD AD AH"
    boris = "4C 6C 8C 10C JC QC KC AC 7H 8H 9H 10H JH QH KH AS KS"
    hands = [hand.split() for hand in (anna, badger, boris)]
    packets = (hand[top : top + PACKET] for top in range(0, 17, PACKET) for hand in hands)
    pack = " ".join(map(" ".join, packets)) + " ..."
    match = played("manille", pack, "Anna: play 2C", players=["Anna", "Badger", "Boris"])
    path = tmp_path / "match.toml"
    path.write_text(match.record(), "utf-8")
    result = run_gamester("play", "--resume", path, "--humans", "Anna", typed=f"{answer}\n")
    assert result.stdout.count(OFFER) == 1 + asked_again
