"""Learning a game: its guided deal, at /learn/GAME."""

from gamester.server.pages.tutor.routes import router

__all__ = ["router"]
