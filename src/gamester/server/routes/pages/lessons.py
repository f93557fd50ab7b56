"""The pages of the guided deals. The browser keeps the learner's answers, and we keep nothing."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from gamester.core.errors import BadOption
from gamester.core.names import slug
from gamester.lessons import lesson_for, taught_games
from gamester.server.routes.dependencies import Language
from gamester.web.lesson_phrases import PHRASES
from gamester.web.lessons import progress
from gamester.web.render import chosen_words, page

router = APIRouter(include_in_schema=False)

Answer = Annotated[list[Annotated[str, Field(max_length=40)]], Field(max_length=3)]


class Answers(BaseModel):
    answers: list[Answer] = Field(max_length=40)


@router.get("/learn")
async def index(request: Request) -> HTMLResponse:
    return _page(request, "lessons/index.html")


@router.get("/learn/{game}")
async def guided_deal(request: Request, game: str) -> HTMLResponse:
    words = chosen_words(request)
    try:
        lesson = lesson_for(slug(game), words.language)
    except BadOption as error:
        return _page(request, "lessons/index.html", 404, problem=words.phrase(error.phrase))
    return _page(
        request, "lessons/lesson.html", lesson={"game": lesson.game, "recap": lesson.recap}
    )


@router.post("/ui/lessons/{game}")
def answer(game: str, body: Answers, words: Language) -> dict[str, Any]:
    return progress(lesson_for(game, words.language), body.answers, words)


def _page(request: Request, template: str, status: int = 200, **more: Any) -> HTMLResponse:
    return page(request, template, status, PHRASES, taught=taught_games(), **more)
