"""The pages of the day's deals and of My games. Only the browser knows which attempt counts."""

from datetime import UTC, date, datetime, timedelta
from itertools import islice

from gamester.bots.names import bot_names
from gamester.core.errors import Phrase, quoted
from gamester.routing import NEW_TABLE, STUDY, Jobs, Json, PolledJob, route
from gamester.tables.errors import bad_request
from gamester.tables.live_table import LiveTable
from gamester.tables.log.registry import Registry
from gamester.tables.prepared.commands import open_prepared_table
from gamester.tables.prepared.daily import OPPONENT, DailyMatch, play_expert_deal
from gamester.tables.roster.lookalike_names import look_alike
from gamester.tables.roster.names import distinct_name
from gamester.tables.tokens import new_token
from gamester.web.page import Page
from gamester.words import Words

# The world's time zones, with an hour to spare for a device's clock.
_FURTHEST_BEHIND, _FURTHEST_AHEAD = timedelta(hours=13), timedelta(hours=15)
_EXPERT = PolledJob(play_expert_deal, finished=lambda progress: progress.outcome is not None)


@route("GET", "/daily")
def daily_page() -> Page:
    return Page("daily.html", {})


def _match_of(text: str, registry: Registry, *, or_past: bool = False) -> DailyMatch:
    """Refuses a date that it is nowhere on Earth."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        problem = Phrase("“{text}” is not a date such as 2030-01-31.", text=quoted(text))
        raise bad_request(problem) from None
    now = datetime.fromtimestamp(registry.clock.now(), UTC)
    is_past = day < (now - _FURTHEST_BEHIND).date()
    if day > (now + _FURTHEST_AHEAD).date() or (is_past and not or_past):
        problem = Phrase("It is not {day} anywhere now. Check this device's clock.", day=str(day))
        raise bad_request(problem)
    return DailyMatch(day)


@route("GET", "/ui/daily", STUDY)
def describe_match(registry: Registry, day: str) -> Json:
    game, _, players, options = _match_of(day, registry).rules
    return {"game": game, "players": players, "deals": options["deals"]}


@route("POST", "/ui/daily", NEW_TABLE)
async def open_match(
    registry: Registry,
    words: Words,
    day: str,
    name: str,
    seed: None = None,  # so that one is refused, and not ignored
) -> Json:
    daily, name, token = _match_of(day, registry), distinct_name(name, []), new_token()
    bots = [OPPONENT] * (daily.rules.players - 1)
    free_names = (each for each in bot_names(words) if not look_alike(each, name))
    setup = daily.settings.setup([name, *islice(free_names, len(bots))])
    note = words.say("The day's deals of {day}: prepared, and the same for all.", day=daily.day)
    live = await LiveTable.create(
        registry,
        lambda draft: open_prepared_table(
            draft, daily.settings, setup, [None, *bots], token, daily.preparation(note)
        ),
    )
    return {"code": live.table.code, "token": token, "game": setup.game.name}


@route("GET", "/ui/daily/expert", STUDY)
async def expert_outcome(registry: Registry, jobs: Jobs, day: str) -> Json:
    """To be asked again until there is an outcome. A match may be finished days later."""
    progress = await jobs.poll(_EXPERT, _match_of(day, registry, or_past=True))
    return {"outcome": progress.outcome._asdict() if progress and progress.outcome else None}
