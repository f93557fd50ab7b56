"""What the scripts in `static/js/reference` say. A test keeps the two the same."""

from gamester.core.errors import Phrase

PHRASES = (
    Phrase("A different bot in each seat"),
    Phrase("A link to this answer"),
    Phrase("A track for Minoru"),
    Phrase("A worked deal"),
    Phrase("Ask your own"),
    Phrase("Black pays 1 to 1"),
    Phrase("Cards each"),
    Phrase("Cards taken out"),
    Phrase("Change the rules"),
    Phrase("Contents"),
    Phrase("Copy"),
    Phrase("Counters or coins"),
    Phrase("Deals played: {done} of {planned}"),
    Phrase("Deals to play"),
    Phrase(
        "Each game in full: pictures, a worked deal, the odds, and where every rule comes from."
    ),
    Phrase("Find out"),
    Phrase("Finish"),
    Phrase("Game"),
    Phrase("History"),
    Phrase("In brief"),
    Phrase("It gives the same figures every time in Gamester {version}."),
    Phrase("Learn by playing"),
    Phrase("Let bots try these rules in the study"),
    Phrase("More deals give a surer answer. Another seed gives other shuffles."),
    Phrase("Number of players"),
    Phrase("On this page"),
    Phrase("One sheet of A4 or Letter, with all that you need to play with real cards."),
    Phrase(
        "One sheet of A4 or Letter. Put a counter on each horse, and turn the cards below the"
        " sheet."
    ),
    Phrase("Option"),
    Phrase("Others are using the study. Yours will go on in a moment."),
    Phrase("Play by these rules"),
    Phrase("Players: {fewest}–{most}"),
    Phrase("Print"),
    Phrase("Print a handout"),
    Phrase("Print a track"),
    Phrase(
        "Put a question to the cards. The answers are worked out here, by the same rules that"
        " you play by."
    ),
    Phrase("Questions"),
    Phrase("Read the full rules"),
    Phrase("Readings and options"),
    Phrase("Real cards"),
    Phrase("Red pays 1 to 1"),
    Phrase("Repeat it from a command line"),
    Phrase("Rules"),
    Phrase("Seat {n}"),
    Phrase("Seed"),
    Phrase("Shaded rows are where they differ."),
    Phrase(
        "Sheets of A4 or Letter: {count}. Lay them out as shown, and put a card on its side on"
        " each horse."
    ),
    Phrase("Show where each rule comes from"),
    Phrase("Sources"),
    Phrase("The banker"),
    Phrase("The dealer"),
    Phrase("The horses will be"),
    Phrase("The link is copied."),
    Phrase("The odds"),
    Phrase("The study"),
    Phrase("The summary leaves out your house rules. All that follows includes them."),
    Phrase("Try again"),
    Phrase("Use this reading"),
    Phrase("Who plays"),
    Phrase("Working out the odds…"),
    Phrase("Your table"),
    Phrase("automatic"),
    Phrase("no"),
    Phrase("no mark"),
    Phrase("pays {odds} to 1"),
    Phrase("yes"),
    Phrase("{game}: a handout"),
    Phrase("{horse}, steps: {steps}"),
    Phrase("{names} play by the rules above. You can see every card; they cannot."),
)
