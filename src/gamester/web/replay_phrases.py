"""The phrases that only the scripts in `static/js/review` say."""

from gamester.core.errors import Phrase

PHRASES = (
    Phrase(
        "A replay shows every card, so it opens only in a browser that was at this table. Ask a "
        "player for the record, and open that."
    ),
    Phrase(
        "A table offers its record when a match ends. This server stores nothing that you open "
        "here."
    ),
    Phrase("All cards"),
    Phrase("Back to the table"),
    Phrase("Better"),
    Phrase("choice"),
    Phrase("Choose a record"),
    Phrase("Cost on average"),
    Phrase("deal"),
    Phrase("Deal {deal} of {deals} · after the last move"),
    Phrase("Deal {deal} of {deals} · move {move} of {moves}"),
    Phrase("Everyone's"),
    Phrase("From luck"),
    Phrase("From play"),
    Phrase("Gamester: all games"),
    Phrase(
        "Keys: ← and → for a move, with Shift for a choice; Page Up and Page Down for a deal; "
        "Space to play."
    ),
    Phrase("Luck and play"),
    Phrase("move"),
    Phrase("Next choice"),
    Phrase("Next deal"),
    Phrase("Next move"),
    Phrase("No clear mistake was found."),
    Phrase("No match has been finished at table {code} yet."),
    Phrase("Open another record"),
    Phrase("Open the text"),
    Phrase("or drop it here: a .toml file of up to {most} MB"),
    Phrase("Or paste its text"),
    Phrase("Pause the replay"),
    Phrase("Place in the match"),
    Phrase("Play the replay"),
    Phrase("Point of view"),
    Phrase("Previous choice"),
    Phrase("Previous deal"),
    Phrase("Previous move"),
    Phrase("Reading the record…"),
    Phrase("Replay and review"),
    Phrase("Replay controls"),
    Phrase("Review"),
    Phrase("Reviewing deals"),
    Phrase(
        "Step through any match, from one player's side or with every card shown. The review "
        "finds the decisions that cost most, and parts luck from play."
    ),
    Phrase("Table {code} has no finished match {number}."),
    Phrase("The costliest decisions"),
    Phrase("The review is ready."),
    Phrase("The server does not answer. Check the Wi-Fi and try again."),
    Phrase(
        "This page takes a record of up to {most} MB. For a longer one, use “gamester review” in "
        "a terminal."
    ),
    Phrase("This table's matches"),
    Phrase("Try again"),
    Phrase("Whose"),
    Phrase("{made}. Better: {best}."),
)
