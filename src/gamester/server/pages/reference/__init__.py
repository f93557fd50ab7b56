"""The rule pages, the handouts and the track to print."""

from gamester.server.pages.reference.routes import router

__all__ = ["router"]
