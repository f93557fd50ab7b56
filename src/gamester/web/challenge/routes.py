"""A challenge's page and requests. Nothing but its table is stored: the rest is in the link."""

from gamester.routing import NEW_TABLE, STUDY, Jobs, Json, route
from gamester.tables.log.registry import Registry
from gamester.tables.prepared.notes import CHALLENGE_NOTE
from gamester.web.challenge.link import Link, Result, challenge_match, read_link, write_link
from gamester.web.daily.seeded_tables import description, open_seeded_table, poll_expert
from gamester.web.page import Page
from gamester.words import Words


@route("GET", "/challenge")
def challenge_page() -> Page:
    return Page("challenge.html", {})


@route("POST", "/ui/challenge", NEW_TABLE)
async def open_challenge(registry: Registry, words: Words, challenge: str, name: str) -> Json:
    seeded = challenge_match(challenge)
    return await open_seeded_table(registry, words, seeded, name, CHALLENGE_NOTE)


@route("GET", "/ui/challenge/expert", STUDY)
async def experts_outcome(jobs: Jobs, challenge: str) -> Json:
    return await poll_expert(jobs, challenge_match(challenge))


@route("POST", "/ui/challenge/pack", STUDY)
def pack_link(challenge: str, results: list[tuple[str, int, list[int]]]) -> Json:
    return {"code": write_link(Link(challenge, [Result(*each) for each in results]))}


@route("POST", "/ui/challenge/unpack", STUDY)
def unpack_link(code: str) -> Json:
    challenge, results = read_link(code)
    seeded = challenge_match(challenge)
    return description(seeded) | {"id": challenge, "results": [each._asdict() for each in results]}
