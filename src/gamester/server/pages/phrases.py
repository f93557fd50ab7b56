"""The phrases that the scripts say, listed here so that they are translated like any other.

A test keeps this list the same as the `say` and `plural` calls in `static/js`.
"""

import string
from functools import cache

from gamester.core.errors import Phrase
from gamester.words import Words, words_in

_ONE_FEW_AND_MANY = 1, 2, 5


@cache
def phrases_in(words: Words) -> dict[str, str]:
    """Translations by their English, with the blanks left open."""
    found = {}
    for english in (phrase.template for phrase in PHRASES):
        blanks = {
            name: f"{{{name}}}" for _, name, _, _ in string.Formatter().parse(english) if name
        }
        if (translated := words.say(english, **blanks)) != english:
            found[english] = translated
    return found


@cache
def plurals_in(words: Words) -> dict[str, list[str]]:
    """Each phrase's forms, by its English singular."""
    forms = [_plurals(words, count) for count in _ONE_FEW_AND_MANY]
    singulars = _plurals(words_in("en"), 1)
    return {one: list(each) for one, *each in zip(singulars, *forms, strict=True)}


def _plurals(words: Words, count: int) -> list[str]:
    return [
        words.plural(
            "Waiting for {n} more player.", "Waiting for {n} more players.", count, n="{n}"
        ),
        words.plural("Waiting for {n} player.", "Waiting for {n} players.", count, n="{n}"),
        words.plural("to {n} point", "to {n} points", count, n="{n}"),
        words.plural("{n} card", "{n} cards", count, n="{n}"),
        words.plural("{n} card to come", "{n} cards to come", count, n="{n}"),
        words.plural("{n} chip", "{n} chips", count, n="{n}"),
        words.plural("{n} deal", "{n} deals", count, n="{n}"),
        words.plural("{n} player", "{n} players", count, n="{n}"),
        words.plural("{n} pt", "{n} pts", count, n="{n}"),
        words.plural("{n} race", "{n} races", count, n="{n}"),
    ]


PHRASES = (
    # board/
    Phrase("a Hitter!"),
    Phrase("And a colour?"),
    Phrase("Any card starts a run"),
    Phrase("Best card"),
    Phrase("bot"),
    Phrase("Cards gone: {cards}"),
    Phrase("Done: bet {chips}"),
    Phrase("Done: no bet"),
    Phrase("For sale"),
    Phrase("gone"),
    Phrase("Hold it"),
    Phrase("Keep until I say"),
    Phrase("No bid yet"),
    Phrase("Nobody pays anything."),
    Phrase("None is turned yet"),
    Phrase("not seen yet"),
    Phrase("of {target}"),
    Phrase("over"),
    Phrase("pass"),
    Phrase("Payments"),
    Phrase("pays"),
    Phrase("Pick a horse, if you like."),
    Phrase("Play goes on…"),
    Phrase("Play it last"),
    Phrase("Play it next"),
    Phrase("Players"),
    Phrase("Pot"),
    Phrase("Quick bids"),
    Phrase("Silence is a pass"),
    Phrase("Stake on the colour"),
    Phrase("Stake on the horse"),
    Phrase("Step {step} of {steps}"),
    Phrase("Target"),
    Phrase("The bill"),
    Phrase("The Bone"),
    Phrase("The deal is void. The pot stays, and grows."),
    Phrase("The run has ended"),
    Phrase("The run plays itself…"),
    Phrase("The showdown."),
    Phrase("The Speculator!"),
    Phrase("The table"),
    Phrase("The track"),
    Phrase("They're off! The highest card moves its horse."),
    Phrase("to move"),
    Phrase("Turn my cards for me"),
    Phrase("Waiting for {names}."),
    Phrase("What has happened"),
    Phrase("When to play the nine of diamonds"),
    Phrase("wins {percent}"),
    Phrase("Your move"),
    Phrase("Your place"),
    Phrase("yours"),
    Phrase("yours: {stake}"),
    Phrase("{bet} would win {chips}"),
    Phrase("{name} to move."),
    Phrase("{odds} to 1"),
    Phrase("“Hannikin, canst abide it?”"),
    # home/
    Phrase("Back to {game}, table {code}"),
    Phrase("Bots to play against"),
    Phrase("Guest"),
    Phrase("Have a code?"),
    Phrase("Invite friends"),
    Phrase("Join"),
    Phrase("Make this screen the table's TV"),
    Phrase("No accounts, no money: chips are only a score."),
    Phrase("or with friends"),
    Phrase("Play against bots"),
    Phrase("Players: {fewest}–{most} · about 10 minutes"),
    Phrase("Rules, length and bots"),
    Phrase("Seven forgotten card games, for a room full of friends or a quiet hour with bots."),
    Phrase("Their skill"),
    Phrase("Your name"),
    # kit/
    Phrase("About ten minutes"),
    Phrase("automatic"),
    Phrase("Back to the usual rules"),
    Phrase("Brisk"),
    Phrase("Casual"),
    Phrase("Close"),
    Phrase("Expert"),
    Phrase("House rules"),
    Phrase("In full, by the rules"),
    Phrase("Length"),
    Phrase("no"),
    Phrase("No pauses"),
    Phrase("Pace"),
    Phrase("Random"),
    Phrase("Reading"),
    Phrase("Relaxed"),
    Phrase("The server does not answer. Check the Wi-Fi and try again."),
    Phrase("Up to {most} characters"),
    Phrase("yes"),
    Phrase("{what}: less"),
    Phrase("{what}: more"),
    # room/
    Phrase("A bot is playing for you. Take your seat back"),
    Phrase("a bot stands in"),
    Phrase("a bot steps in after"),
    Phrase("A match is under way. You will watch, and be seated for the next."),
    Phrase("A QR code of the link"),
    Phrase("A tie, so they cut again"),
    Phrase("Add a bot"),
    Phrase("An unfinished deal is undone. The finished ones count."),
    Phrase("Another game"),
    Phrase("Anyone on the same Wi-Fi will be able to open Gamester."),
    Phrase("At the table"),
    Phrase("At the table: {names}."),
    Phrase("away"),
    Phrase("away; a bot steps in after"),
    Phrase("Begin"),
    Phrase("Bravo!"),
    Phrase("Cancel"),
    Phrase("Change the game or its rules"),
    Phrase("Chips"),
    Phrase("Chips, deal by deal"),
    Phrase("Choose “Move my seat” in its menu, or ask the host to move it, and type the key here."),
    Phrase("Connecting…"),
    Phrase("Copy the link"),
    Phrase("Do not wait: let a bot play"),
    Phrase("Download the record"),
    Phrase("End the match now"),
    Phrase("For the host"),
    Phrase("Full screen"),
    Phrase("Game"),
    Phrase("Gamester: all games"),
    Phrase("Good luck!"),
    Phrase("Ha ha!"),
    Phrase("Hmm…"),
    Phrase("host"),
    Phrase("How to play"),
    Phrase("I already have a seat, on another device"),
    Phrase("If a match is under way, a bot finishes it for you."),
    Phrase("Just watch"),
    Phrase("Key"),
    Phrase("Leave the table"),
    Phrase("Let phones in"),
    Phrase("Make host"),
    Phrase("Menu"),
    Phrase("More: {name}"),
    Phrase("Move a seat"),
    Phrase("Move it here"),
    Phrase("Move my seat"),
    Phrase("Move this seat to another device"),
    Phrase("Move up: {name}"),
    Phrase("Next deal"),
    Phrase("Next race"),
    Phrase("Nobody has sat down yet."),
    Phrase("Oh no!"),
    Phrase("Open the big screen"),
    Phrase("Pause"),
    Phrase("Play again"),
    Phrase("Player"),
    Phrase("Points"),
    Phrase("Points, deal by deal"),
    Phrase("React"),
    Phrase("Remove from the table"),
    Phrase("Resume"),
    Phrase("Rules"),
    Phrase("Scan it, or type the code"),
    Phrase(
        "Scan this on the other device, or open the table there and type this key. It works once."
    ),
    Phrase("Scan to join"),
    Phrase("Seat"),
    Phrase("Seat: {name}"),
    Phrase("See the result"),
    Phrase("Show each horse's true chance"),
    Phrase("So far only this computer can reach the table."),
    Phrase("Sound"),
    Phrase("Start the match"),
    Phrase("Table code"),
    Phrase("Table {code}"),
    Phrase("Take a seat"),
    Phrase("The connection is lost. Reconnecting…"),
    Phrase("The cut for deal"),
    Phrase("The evening so far"),
    Phrase("The game and its rules"),
    Phrase("The host has paused the game."),
    Phrase("The host will choose what comes next."),
    Phrase("The host will start the match."),
    Phrase("The last bill"),
    Phrase("The link is copied."),
    Phrase("The table is full. You will watch, unless the host seats you."),
    Phrase("The table waits for its players to come back."),
    Phrase("This computer's address"),
    Phrase("This deal so far"),
    Phrase("This match"),
    Phrase("Waiting for the others"),
    Phrase("Watch this match"),
    Phrase("Watching"),
    Phrase("Well I never!"),
    Phrase("Wins"),
    Phrase("you"),
    Phrase("You are invited to play"),
    Phrase("You are the host now."),
    Phrase("You are watching, and will be seated for the next match."),
    Phrase("You are watching."),
    Phrase("{name} has joined."),
)
