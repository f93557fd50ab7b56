"""The study's page, and the work behind it."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from gamester import __version__
from gamester.analysis.study import Study, advance
from gamester.analysis.study.answer import Answer
from gamester.analysis.study.questions import QUESTIONS
from gamester.analysis.study.sample import FEWEST_DEALS, MOST_PLAYERS, Sample, checked_sample
from gamester.analysis.study.seats import bot_label
from gamester.catalogue import all_games, find_game
from gamester.core.errors import BadOption, GamesterError, Phrase, quoted, with_suggestion
from gamester.core.game import Game
from gamester.core.setup import Setup
from gamester.games._counting import Counting
from gamester.scene import plain
from gamester.server.jobs.polled_jobs import PolledJobs
from gamester.server.routes.dependencies import Language
from gamester.server.routes.pages.reference_shell import reference_page
from gamester.web.query import as_arguments, as_wishes, asked_setup, whole_number
from gamester.web.render import chosen_words
from gamester.words import Words

router = APIRouter(include_in_schema=False)

_STUDIES = PolledJobs(advance, finished=lambda progress: progress.finished)
_STICKING_POINTS = 8


@router.get("/study")
async def study(request: Request) -> HTMLResponse:
    words = chosen_words(request)
    try:
        asked, problem = _asked(request.query_params), ""
    except GamesterError as error:
        asked, problem = None, words.phrase(error.phrase)
    room = {
        "questions": [
            {"name": name, "game": question.game, "title": words.phrase(question.title)}
            for name, question in QUESTIONS.items()
        ],
        "question": asked if isinstance(asked, str) else None,
        "own": _as_wishes(asked) if isinstance(asked, Sample) else None,
        "bots": {name: _bots(game, words) for name, game in all_games().items()},
        "fewestDeals": FEWEST_DEALS,
        "mostPlayers": MOST_PLAYERS,
        "version": __version__,
    }
    return reference_page(request, "study", 422 if problem else 200, study=room, problem=problem)


@router.get("/ui/study")
async def findings(request: Request, words: Language) -> dict[str, Any]:
    progress = await _STUDIES.latest(_asked(request.query_params))
    if not progress:
        return {"finished": False, "done": 0, "planned": 0, "answer": None}
    return {
        "finished": progress.finished,
        "done": progress.done,
        "planned": progress.planned,
        "answer": _as_json(progress.answers[words.language]),
    }


@router.get("/ui/study/check")
async def check(request: Request) -> dict[str, Any]:
    _asked(request.query_params)
    return {}


def _asked(query: Mapping[str, str]) -> Study:
    if "game" not in query:
        name = query.get("question", next(iter(QUESTIONS)))
        if name not in QUESTIONS:
            problem = Phrase("There is no question “{name}”.", name=quoted(name))
            raise BadOption("bad_option", with_suggestion(problem, name, QUESTIONS))
        return name
    setup = asked_setup(find_game(query["game"]), query, ("game", "bots", "deals", "seed"))
    bots = [name.strip() for name in (query.get("bots") or "casual").split(",")]
    seed = whole_number(query, "seed")
    return checked_sample(setup, bots, whole_number(query, "deals"), 1 if seed is None else seed)


def _bots(game: type[Game], words: Words) -> list[dict[str, str]]:
    names = ["casual", "expert", "random"]
    if issubclass(game, Counting):
        names += [f"stick-at-{game.target - short}" for short in range(_STICKING_POINTS)]
    return [{"value": name, "label": bot_label(name, words)} for name in names]


def _as_wishes(sample: Sample) -> dict[str, Any]:
    # JavaScript would round a long seed.
    more = {"bots": sample.bots, "deals": str(sample.deals), "seed": str(sample.seed)}
    return as_wishes(sample.setup) | more


def _as_json(answer: Answer) -> dict[str, Any]:
    return {
        "verdict": answer.verdict,
        "sentence": answer.sentence,
        "charts": plain(answer.charts),
        "commands": [*map(_command, answer.sources)],
    }


def _command(source: Sample | Setup) -> str:
    if isinstance(source, Setup):
        return f"gamester odds {as_arguments(source)}"
    setup, bots, deals, seed = source
    more = f"--bots {','.join(bots)} --deals {deals} --seed {seed}"
    return f"gamester simulate {as_arguments(setup)} {more}"
