"""What the scripts in `static/js/tutor` say, beyond the phrases of every page."""

from gamester.core.errors import Phrase

PHRASES = (
    Phrase("A guided deal"),
    Phrase("Go on"),
    Phrase("Learn a game"),
    Phrase("Learn another game"),
    Phrase("Learnt"),
    Phrase("Now you can teach it"),
    Phrase("One step back"),
    Phrase("Print a handout"),
    Phrase("Read the full rules"),
    Phrase("Sit down to a prepared deal, and be shown what to do. Each takes under five minutes."),
    Phrase("Start again"),
    Phrase("Your teacher"),
)
