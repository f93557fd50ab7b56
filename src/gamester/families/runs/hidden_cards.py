"""Whether the players of a deal can work out each other's cards."""

from gamester.core.view import View


def nothing_is_hidden(view: View) -> bool:
    in_play = len(view.laid) + sum(map(len, view.hands))
    return len(view.hands) == 2 and in_play == len(view.setup.cards)
