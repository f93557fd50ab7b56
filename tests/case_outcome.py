"""A record's result in the form of tests/rules/cases. It runs under Pyodide too."""

import gamester


def outcome(record):
    try:
        match = gamester.replay(record)
    except gamester.BadRecord as error:
        return {"error": {"deal": error.deal, "move": error.move}}
    return {
        "over": match.over,
        "balances": match.balances,
        "pot": match.pot,
        "legal": {match.players[seat]: sorted(match.legal_moves(seat)) for seat in match.to_act},
        **({"points": match.points} if match.game == "manille" else {}),
    }
