"""Opening the vote on the next game, voting, and the host's decision."""

from itertools import islice

from gamester.catalogue import find_game
from gamester.core.setup import solo_player_count
from gamester.routing import action
from gamester.tables.draft import Draft
from gamester.tables.play.commands import return_to_lobby
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.roster import seating
from gamester.tables.roster.members import Member
from gamester.tables.roster.names import free_bot_names, taken_names
from gamester.tables.table import Table
from gamester.words import Words


@action("open-vote", "host")
def open_vote(draft: Draft, match: int | None = None) -> None:
    """In the lobby, or from the results of that `match`."""
    if match is None:
        seating.require_lobby(draft.table)
        is_new = not draft.table.voting.is_open
    else:
        return_to_lobby(draft, match)
        is_new = bool(draft.entries)  # or else it is a repeat, perhaps after the game was picked
    if is_new:
        draft.add("vote_opened")


@action("vote")
def vote(draft: Draft, caller: Member, game: str | None = None) -> None:
    """For everyone on the caller's device. With no `game`, the vote is taken back."""
    table = draft.table
    seating.require_guest(caller)
    name = None if game is None else find_game(game).name
    # A vote that arrives just after the host's decision is no mistake of the voter's.
    for member in table.companions(caller) if table.voting.is_open else ():
        if member.is_guest and table.voting.votes.get(member.id) != name:
            draft.add("voted", member=member.id, game=name)


@action("pick-game", "host")
def pick_game(draft: Draft, words: Words, game: str) -> None:
    """Ends the vote. Picking the table's own game keeps its house rules."""
    table = draft.table
    rules = table.settings.rules.amended(game)
    if not table.voting.is_open:
        return  # the second of two taps
    if rules.game is not table.settings.rules.game and (player := _lone_player(table)):
        _change_to_solo_table(draft, rules, player, words)
    else:
        seating.change_rules(draft, rules)


def _lone_player(table: Table) -> Member | None:
    """Someone who has been playing against bots. Before a first match, friends may yet come."""
    people = [each for each in table.roster.members if each.is_guest]
    is_alone = len(people) == 1 and table.roster.is_among_bots(people[0])
    return people[0] if is_alone and table.play.played and len(table.roster.seats) > 1 else None


def _change_to_solo_table(draft: Draft, rules: MatchSettings, player: Member, words: Words) -> None:
    """Seats as many bots as the home page would for that game, of the skill that they had."""
    table, wanted = draft.table, solo_player_count(rules.game) - 1
    bots = [each for each in table.roster.seats if each.bot and seating.plays(each.bot, rules.game)]
    skill, seats = bots[0].bot if bots else "casual", [each.id for each in bots[:wanted]]
    draft.add("rules", **rules.to_log())
    names = islice(free_bot_names(words, taken_names(table)), wanted - len(seats))
    for number, name in enumerate(names, start=len(table.roster.members)):
        draft.add("joined", name=name, bot=skill, token=None)
        seats.append(number)
    draft.add("seats", members=[player.id, *seats])
