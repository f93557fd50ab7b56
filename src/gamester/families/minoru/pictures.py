"""The picture on Minoru's rule page."""

from gamester.families.minoru.rule_page import MinoruPageParts
from gamester.rulebook.pictures import Picture, Pictures, cards_named
from gamester.scene.faces import face


class MinoruPictures(Pictures):
    def draw_race(self) -> Picture:
        row = cards_named("6H 2S 9H KC 7D")
        best = max(row, key=lambda each: each.high_rank)
        lanes = MinoruPageParts(self.setup, self.words).lanes()
        track = tuple(
            lane._replace(position=int(turned is best), card=face(turned, self.words))
            for lane, turned in zip(lanes, row, strict=True)
        )
        caption = self.words.say(
            "The highest card of the row is {card}, so {horse} takes a step.",
            card=best,
            horse=track[row.index(best)].label,
        )
        return Picture(caption, [], lanes=track)

    def draw_start(self) -> Picture:
        lanes = MinoruPageParts(self.setup, self.words).lanes()
        return Picture(self.words.say("Each horse carries its odds."), [], lanes=lanes)

    def draw_finish(self) -> Picture:
        lanes = MinoruPageParts(self.setup, self.words).lanes()
        winner = lanes[3]
        track = tuple(
            lane._replace(position=lane.steps if lane is winner else lane.steps // 2)
            for lane in lanes
        )
        caption = self.words.say(
            "A chip on {horse} wins {odds}.", horse=winner.label, odds=winner.odds
        )
        return Picture(caption, [], lanes=track)
