"""A record's story, with every hand shown."""

from pathlib import Path

from gamester.core.match import Match
from gamester.records import play_through
from gamester.scene import scene
from gamester.terminal.drawing import draw_bill, draw_scene
from gamester.terminal.narration import narrate
from gamester.terminal.screen import Screen
from gamester.words import game_words
from gamester.words.bidi import isolated


def print_replay(screen: Screen, path: Path) -> None:
    """Print each deal as it is checked. Raises BadRecord on reaching a fault."""
    words = screen.words

    def heading(match: Match) -> None:
        about = game_words(match.setup.game, words.language)
        reading = about["readings"][match.reading]["title"]
        screen.print_line(f"{path} · {about['title']} · {reading}", "bold green")
        screen.print_line(words.all_of(map(isolated, match.players)))
        for remark in match.remarks.values():
            screen.print_line(str(remark), "dim")

    def after_deal(match: Match) -> None:
        if match.deal_number == 1:
            heading(match)
        view = match.open_view()
        narrate(screen, view, None, paced=False)
        (draw_scene if match.to_act else draw_bill)(screen, scene(view, words))

    match = play_through(path, after_deal)
    if not match.deal_number:
        heading(match)
    if not match.over:
        screen.print_line(words.say("The record is sound, and the match is not over."), "dim")
    screen.show()
