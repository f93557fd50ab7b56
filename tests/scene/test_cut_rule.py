from gamester.games.manille import Manille
from gamester.games.minoru import Minoru
from gamester.scene.cut import cut_rule
from gamester.words import words_in


def test_the_cut_says_which_card_wins():
    assert cut_rule(Minoru, words_in("en")) == "The lowest card wins. Aces are high."
    assert cut_rule(Manille, words_in("en")) == "The highest card wins. Aces are low."
