"""The routes of the lessons. The browser keeps the answers, and sends them all each time."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from gamester.server.routes.dependencies import Language
from gamester.server.routes.pages.responses import page_response, page_words
from gamester.web.lessons import index_page, lesson_page, step_after

router = APIRouter(include_in_schema=False)

Answer = Annotated[list[Annotated[str, Field(max_length=40)]], Field(max_length=3)]


class Answers(BaseModel):
    answers: list[Answer] = Field(max_length=40)


@router.get("/learn")
async def index(request: Request) -> HTMLResponse:
    return page_response(request, index_page())


@router.get("/learn/{game}")
async def lesson(request: Request, game: str) -> HTMLResponse:
    return page_response(request, lesson_page(game, page_words(request)))


@router.post("/ui/lessons/{game}")
def answer(game: str, body: Answers, words: Language) -> dict[str, Any]:
    return step_after(game, body.answers, words)
