"""Awards at the end of a match, from what everyone saw. These two suit any game.

A family adds its own in `families/<family>/awards.py`.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from gamester.core.cards import Card
from gamester.core.errors import Phrase
from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.core.view import View
from gamester.scene.marks import marked_faces
from gamester.scene.model import CardFace
from gamester.words import Words

MOST_AWARDS = 3
MOST_EACH = 2
MOST_SHARING = 3  # and at most half the table: what nearly everyone did is no feat


class Feat(NamedTuple):
    """Something that a seat did in one deal. Of a kind, the greatest `size` gets the award."""

    kind: str
    seat: int
    size: int
    details: tuple[Any, ...] = ()  # whatever else its words need
    cards: tuple[Card, ...] = ()  # to show with it


class OwnFeat(NamedTuple):
    """What My games sets a player to do at one game."""

    kind: str
    goal: Phrase


class Award(NamedTuple):
    kind: str
    seats: list[int]  # several, if they did just the same
    title: str
    text: str
    cards: list[CardFace]


class Awards:
    """A feat of kind `x` gets its title and its text from the method `tell_x`."""

    hook_prefix = "tell_"
    kinds: ClassVar[tuple[str, ...]] = ("comeback", "best_deal")  # the most remarkable first
    own_feats: ClassVar[Mapping[str, OwnFeat]] = {}  # by game

    def __init__(self, words: Words) -> None:
        self.words = words

    @classmethod
    def feats(cls, view: View) -> Iterator[Feat]:
        """Those of a deal that was played out, from an onlooker's view."""
        scores = view.points if view.setup.game.scores_points else view.balances
        lead, least = max(scores), min(scores)
        for seat, before in enumerate(view.opening.balances):
            if view.balances[seat] > before:
                yield Feat("best_deal", seat, view.balances[seat] - before)
            if scores[seat] == least < lead:
                yield Feat("comeback", seat, lead - least)

    def awards(self, feats: Collection[Feat], end: View) -> list[Award]:
        """`feats` come in the order of play. Those who have no award yet go first."""
        standing = [each for each in feats if self._stands(each, end)]
        groups = ([each for each in standing if each.kind == kind] for kind in self.kinds)
        best = (self._award(group, end) for group in groups if group)
        left = [a for a in best if len(a.seats) <= min(MOST_SHARING, len(end.balances) // 2)]
        given: list[Award] = []
        held: Counter[int] = Counter()
        while left and len(given) < MOST_AWARDS:
            award = next((a for a in left if not all(held[s] for s in a.seats)), left[0])
            left.remove(award)
            if all(held[seat] < MOST_EACH for seat in award.seats):
                given.append(award)
                held.update(award.seats)
        return given

    @staticmethod
    def _stands(feat: Feat, end: View) -> bool:
        if feat.kind == "comeback":
            return end.winners == [feat.seat]
        return feat.kind != "best_deal" or end.deals_played > 1

    def _award(self, feats: list[Feat], end: View) -> Award:
        best = max(feats, key=lambda each: each.size)
        seats = sorted({each.seat for each in feats if each._replace(seat=best.seat) == best})
        title, text = getattr(self, f"tell_{best.kind}")(best)
        faces = marked_faces(end.setup, self.words)
        return Award(best.kind, seats, title, text, [faces[card] for card in best.cards])

    def tell_comeback(self, feat: Feat) -> tuple[str, str]:
        text = self.words.say("Won the match from last place, {n} behind.", n=feat.size)
        return self.words.say("The comeback"), text

    def tell_best_deal(self, feat: Feat) -> tuple[str, str]:
        text = self.words.plural("{n} chip in one deal.", "{n} chips in one deal.", feat.size)
        return self.words.say("The biggest haul"), text


def awards_for(game: type[Game]) -> type[Awards]:
    return family_part(game, "awards", Awards)
