"""For making rule pages and their setups."""

from gamester.catalogue import all_games, find_game
from gamester.core.setup import make_setup
from gamester.rulebook import rule_page
from gamester.words import words_in


def page(game, language="en", players=4, reading=None, **options):
    return rule_page(make_setup(all_games()[game], players, reading, options), words_in(language))


def setup_of(game, reading=None, **options):
    return make_setup(find_game(game), 4, reading, options)
