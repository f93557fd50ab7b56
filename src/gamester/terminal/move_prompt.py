"""Asking a person for a move until they give a legal one."""

from collections.abc import Callable, Iterator, Sequence

from rich.columns import Columns
from rich.text import Text

from gamester.core.errors import IllegalMove
from gamester.scene.model import Action
from gamester.terminal.screen import Screen, text
from gamester.terminal.typed_moves import checked_amount, parse_move

# Finds the command that a line of input names, if it names one.
Commands = Callable[[str], Callable[[], None] | None]


def ask_for_move(
    screen: Screen, actions: Sequence[Action], commands: Commands, default: str | None = None
) -> str:
    """`commands` are words such as `?` that are not moves. Enter alone gives the `default` move."""
    actions = sorted(_with_lowest_amount(actions), key=lambda action: action.move != default)
    if len(actions) == 1 and actions[0].least is None:
        default = actions[0].move
    while True:
        _list_actions(screen, actions, default)
        typed = screen.ask(">")
        if not typed and default:
            return default
        if command := commands(typed.casefold()):
            command()
        elif typed:
            try:
                if move := _complete(screen, commands, *parse_move(typed, actions)):
                    return move
            except IllegalMove as error:
                screen.print_line(screen.words.phrase(error.phrase), "yellow")


def _with_lowest_amount(actions: Sequence[Action]) -> Iterator[Action]:
    """The smallest raise is the commonest, so it gets a number of its own."""
    for action in actions:
        if action.least is None or action.target:
            yield action
            continue
        move, label, typed = (
            f"{stem} {action.least}" for stem in (action.move, action.label, action.typed)
        )
        yield Action(move, action.verb, None, label, typed)
        if action.least != action.most:
            yield action


def _complete(screen: Screen, commands: Commands, action: Action, amount: int | None) -> str | None:
    """The move's text, once it has its amount. None if the person cancels."""
    if action.least is None:
        return action.move
    question = screen.words.say(
        "How many chips, {least} to {most}? (Enter goes back)", least=action.least, most=action.most
    )
    while amount is None:
        if not (typed := screen.follow_up(question)):
            return None
        if command := commands(typed.casefold()):
            command()
            continue
        try:
            amount = checked_amount(typed, action)
        except IllegalMove as error:
            screen.print_line(screen.words.phrase(error.phrase), "yellow")
    return f"{action.move} {amount}"


def _list_actions(screen: Screen, actions: Sequence[Action], default: str | None) -> None:
    only_cards = len(actions) > 1 and all(action.card for action in actions)
    choices = []
    for number, action in enumerate(actions, start=1):
        label = action.card.text if action.card and only_cards else action.label
        if action.least is not None and action.target is None:
            label += f" {action.least}–{action.most}…"
        if action.move == default:
            label += " [Enter]"
        choices.append(Text.assemble((f"{number:>3}) ", "dim"), text(label)))
    screen.show(Columns(choices))
