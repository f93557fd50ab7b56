"""Replay and review. The browser holds the record and sends it with every request."""

from gamester.server.pages.review.routes import router

__all__ = ["router"]
