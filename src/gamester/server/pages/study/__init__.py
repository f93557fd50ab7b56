"""The study: questions about the games, for someone with no command line."""

from gamester.server.pages.study.routes import router

__all__ = ["router"]
