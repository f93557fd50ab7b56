"""What a winning line shows."""

from gamester.core.cards import ACE, PACK
from gamester.core.errors import Phrase
from gamester.core.match import Match
from gamester.families.runs.puzzles.line import PlayedLine
from gamester.games._runs import NINE
from gamester.puzzles import PLAYER, Theme

THEMES = {
    "stop": Theme(
        Phrase("Making a stop"),
        Phrase(
            "The first run turns one of your cards into a stop, which later gives you the lead."
        ),
    ),
    "give-lead": Theme(
        Phrase("Giving up the lead"), Phrase("The first run ends with your opponent on lead.")
    ),
    "split": Theme(
        Phrase("Splitting a sequence"),
        Phrase("You lead a card although you hold the one below it."),
    ),
    "cut-in": Theme(
        Phrase("Cutting in"),
        Phrase("Your manille takes the place of a card that your opponent holds."),
    ),
    "manille-stop": Theme(
        Phrase("The manille as a stop"),
        Phrase("Your manille ends a run, and so gives you the lead."),
    ),
    "against-manille": Theme(
        Phrase("Against the manille"),
        Phrase("Your opponent plays the manille, and still you go out first."),
    ),
    "caught": Theme(
        Phrase("Catching the manille"),
        Phrase("Your opponent is left with the manille, and pays double."),
    ),
    "manille-last": Theme(
        Phrase("Out on the manille"), Phrase("The manille is your last card, for double pay.")
    ),
    "as-a-nine": Theme(
        Phrase("The manille as a nine"),
        Phrase("You go out on the manille when a nine is needed, for four times the pay."),
    ),
    "opera": Theme(
        Phrase("The opera"),
        Phrase("Your opponent plays no card between your first and your last."),
    ),
}


def themes_of(match: Match, line: PlayedLine) -> tuple[str, ...]:
    """`match` has the player on lead, and `line` is best play from there, of two runs or more."""
    mine, theirs = match.deal.hands
    first, *later = line.runs
    lead = first[0].card
    factors = {name for event in line.end.deal.log for name, _ in event.detail("factors", ())}
    new_stops = {PACK[play.card - 1] for play in first if play.card.rank > ACE} - {NINE}
    plays = line.plays
    shown = {
        "stop": any(run[-1].seat == PLAYER and run[-1].card in new_stops for run in later[:-1]),
        "give-lead": first[-1].seat != PLAYER,
        "split": lead.rank > ACE and PACK[lead - 1] in mine and NINE not in (lead, PACK[lead - 1]),
        "cut-in": any(
            play.seat == PLAYER
            and play.stands_for in theirs
            and play.stands_for not in (earlier.card for earlier in plays[:place])
            for place, play in enumerate(plays)
        ),
        "manille-stop": any(run[-1][:2] == (PLAYER, NINE) for run in line.runs[:-1]),
        "against-manille": any(play.seat != PLAYER and play.card is NINE for play in plays),
        "caught": "held_manille" in factors,
        "manille-last": "on_manille" in factors,
        "as-a-nine": "as_a_nine" in factors,
        "opera": "opera" in factors,
    }
    return tuple(name for name in THEMES if shown[name])
