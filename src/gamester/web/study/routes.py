"""The study's page, and its results as JSON. `analysis.study.advance` does the work."""

import os
from functools import cache, partial
from typing import Any

from gamester import __version__
from gamester.analysis.study import Progress, Study, advance
from gamester.analysis.study.answer import Answer
from gamester.analysis.study.questions import QUESTIONS
from gamester.analysis.study.sample import MOST_PLAYERS, Sample, checked_sample
from gamester.analysis.study.seats import bot_label
from gamester.analysis.study.stored import stored_results
from gamester.bots import bots_for
from gamester.catalogue import all_games, find_game
from gamester.core.errors import BadOption, GamesterError, Phrase, quoted, with_suggestion
from gamester.core.setup import Setup
from gamester.routing import STUDY, Jobs, PolledJob, Query, route
from gamester.scene import plain
from gamester.web.page import Page
from gamester.web.query import as_arguments, form_values, setup_from_query, whole_number
from gamester.words import Words

_STUDIES = PolledJob(advance, finished=lambda progress: progress.finished)


@route("GET", "/study")
def study_page(query: Query, words: Words) -> Page:
    try:
        study, problem = study_from_query(query), ""
    except GamesterError as error:
        study, problem = None, words.phrase(error.phrase)
    data = {
        "questions": [
            {"name": name, "game": question.game, "title": words.phrase(question.title)}
            for name, question in QUESTIONS.items()
        ],
        "question": study if isinstance(study, str) else None,
        "own": _sample_form_values(study, query) if isinstance(study, Sample) else None,
        "bots": {
            name: [{"value": bot, "label": bot_label(bot, words)} for bot in bots_for(game)]
            for name, game in all_games().items()
        },
        "mostPlayers": MOST_PLAYERS,
        "version": __version__,
    }
    return Page(
        "reference/study.html", {"study": data, "problem": problem}, 422 if problem else 200
    )


@route("GET", "/ui/study", STUDY)
async def poll_study(query: Query, jobs: Jobs, words: Words) -> dict[str, Any]:
    study = study_from_query(query)
    if isinstance(study, str) and (stored := await jobs.on_thread(partial(_stored_answer, study))):
        return progress_json(stored, words)
    return progress_json(await jobs.poll(_STUDIES, study), words)


@cache
def _stored_answer(question: str) -> Progress | None:
    """No deal has to be played, so it need not wait for a worker to start or to be free."""
    return None if stored_results(question) is None else advance(question, None)


@route("GET", "/ui/study/check", STUDY)
def check_study(query: Query) -> None:
    """Refuses a bad form before the page leaves it."""
    study_from_query(query)


def study_from_query(query: Query) -> Study:
    if "game" not in query:
        name = query.get("question", next(iter(QUESTIONS)))
        if name not in QUESTIONS:
            problem = Phrase("There is no question “{name}”.", name=quoted(name))
            raise BadOption("bad_option", with_suggestion(problem, name, QUESTIONS))
        return name
    setup = setup_from_query(find_game(query["game"]), query, ("game", "bots", "deals", "seed"))
    bots = [name.strip() for name in (query.get("bots") or "casual").split(",")]
    seed = whole_number(query, "seed")
    return checked_sample(setup, bots, whole_number(query, "deals"), 1 if seed is None else seed)


def progress_json(progress: Progress | None, words: Words) -> dict[str, Any]:
    """`progress` is None until the first step of the work is done."""
    if not progress:
        return {"finished": False, "done": 0, "planned": 0, "answer": None}
    return {
        "finished": progress.finished,
        "done": progress.done,
        "planned": progress.planned,
        "answer": _answer_json(progress.answers[words.language]),
    }


def _sample_form_values(sample: Sample, query: Query) -> dict[str, Any]:
    # An automatic number of deals stays so, since another game may allow fewer.
    deals = "" if whole_number(query, "deals") is None else str(sample.deals)
    # JavaScript would round a long seed.
    more = {"bots": sample.bots, "deals": deals, "seed": str(sample.seed)}
    return form_values(sample.setup) | more


def _answer_json(answer: Answer) -> dict[str, Any]:
    return {
        "verdict": answer.verdict,
        "sentence": answer.sentence,
        "charts": plain(answer.charts),
        "commands": [*map(_command, answer.sources)],
    }


def _command(source: Sample | Setup) -> str:
    # `./run` sets this to its own path, which is no business of a visitor's.
    program = "./run" if "GAMESTER_COMMAND" in os.environ else "gamester"
    if isinstance(source, Setup):
        return f"{program} odds {as_arguments(source)}"
    setup, bots, deals, seed = source
    more = f"--bots {','.join(bots)} --deals {deals} --seed {seed}"
    return f"{program} simulate {as_arguments(setup)} {more}"
