"""The page of My games. Its script has the matches, in the browser's storage."""

from gamester.catalogue import all_games
from gamester.routing import route
from gamester.scene.awards import awards_for
from gamester.web.page import Page
from gamester.words import Words


@route("GET", "/my-games")
def my_games_page(words: Words) -> Page:
    feats = {name: awards_for(game).own_feats.get(name) for name, game in all_games().items()}
    goals = {name: words.phrase(feat.goal) for name, feat in feats.items() if feat}
    return Page("my-games.html", {"featGoals": goals})
