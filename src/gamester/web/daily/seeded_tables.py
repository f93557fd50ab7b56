"""What the routes of the day's deals and of challenges share."""

from itertools import islice

from gamester.bots.names import bot_names
from gamester.core.errors import Phrase
from gamester.routing import Jobs, Json, PolledJob
from gamester.tables.live_table import LiveTable
from gamester.tables.log.registry import Registry
from gamester.tables.prepared.commands import open_prepared_table
from gamester.tables.prepared.seeded_match import OPPONENT, SeededMatch, play_expert_deal
from gamester.tables.roster.lookalike_names import look_alike
from gamester.tables.roster.names import distinct_name
from gamester.tables.tokens import new_token
from gamester.words import Words

_EXPERT = PolledJob(play_expert_deal, finished=lambda progress: progress.outcome is not None)


def description(seeded: SeededMatch) -> Json:
    game, _, players, options = seeded.rules
    return {"game": game, "players": players, "deals": options["deals"]}


async def open_seeded_table(
    registry: Registry, words: Words, seeded: SeededMatch, name: str, note: Phrase
) -> Json:
    name, token = distinct_name(name, []), new_token()
    bots = [OPPONENT] * (seeded.rules.players - 1)
    free_names = (each for each in bot_names(words) if not look_alike(each, name))
    setup = seeded.settings.setup([name, *islice(free_names, len(bots))])
    preparation = seeded.preparation(words.phrase(note))
    live = await LiveTable.create(
        registry,
        lambda draft: open_prepared_table(
            draft, seeded.settings, setup, [None, *bots], token, preparation
        ),
    )
    return {"code": live.table.code, "token": token, "game": seeded.game}


async def poll_expert(jobs: Jobs, seeded: SeededMatch) -> Json:
    """To be asked again until there is an outcome."""
    progress = await jobs.poll(_EXPERT, seeded)
    if not (progress and progress.outcome):
        return {"outcome": None}
    return {"outcome": progress.outcome._asdict() | {"by_deal": progress.scores}}
