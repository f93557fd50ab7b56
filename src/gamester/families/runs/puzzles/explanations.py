"""A winning line and a refutation, in words."""

from collections.abc import Sequence

from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.families.runs.puzzles.line import PlayedLine, play_line
from gamester.games._runs import NINE
from gamester.puzzles import PLAYER
from gamester.words import Words


def explain_win(match: Match, line: Sequence[tuple[int, Move]], words: Words) -> str:
    played = play_line(match, line)
    finish = words.say("You go out with {card}.", card=played.plays[-1].card)
    opening = words.say("*{move} wins.*", move=_name_move(match, line[0][1], words))
    return " ".join([opening, *_first_run(played, words), finish])


def explain_loss(match: Match, line: Sequence[tuple[int, Move]], words: Words) -> str:
    played = play_line(match, line)
    finish = words.say(
        "Whatever you do, {name} goes out first: here with {card}, leaving you {cards}.",
        name=match.players[1 - PLAYER],
        card=played.plays[-1].card,
        cards=words.cards(played.end.deal.hands[PLAYER]),
    )
    opening = words.say("*{move} loses.*", move=_name_move(match, line[0][1], words))
    return " ".join([opening, *_first_run(played, words), finish])


def _name_move(match: Match, move: Move, words: Words) -> str:
    needed = match.deal.facts().needed
    if not move.card:
        return words.say("Passing")
    if not needed:
        return words.say("Leading {card}", card=move.card)
    if move.card is NINE:
        return words.say("Playing the manille now")
    return words.say("Following with {card}", card=move.card)


def _first_run(line: PlayedLine, words: Words) -> list[str]:
    """How the run in progress ends, unless the deal ends with it."""
    if len(line.runs) == 1:
        return []
    run, (leader, lead, _) = line.runs[0], line.runs[1][0]
    name = line.end.players[1 - PLAYER]
    sentences = [
        words.say("You play the manille for {card}.", card=play.stands_for)
        if play.seat == PLAYER
        else words.say(
            "{name} cuts in with the manille for {card}.", name=name, card=play.stands_for
        )
        for play in run
        if play.stands_for
    ]
    if leader == PLAYER:
        return [*sentences, words.say("The next lead is yours, and the best is {card}.", card=lead)]
    if not run:
        return [words.say("{name} keeps the lead, and plays {card}.", name=name, card=lead)]
    if run[-1].stands_for:
        return [*sentences, words.say("That ends the run, and {card} is led next.", card=lead)]
    taken = words.say(
        "{name} takes the run with {top}, and leads {card}.", name=name, top=run[-1].card, card=lead
    )
    return [*sentences, taken]
