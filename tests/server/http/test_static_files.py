"""Scripts, styles and pictures, which the server keeps in memory."""

import re

import pytest

from gamester.server.routes.pages import static_files
from gamester.web.assets import STATIC


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_file_comes_whole_and_is_not_sent_twice(app, encoding):
    sent = app.http.get("/static/ui/base.css", headers={"accept-encoding": encoding})
    assert sent.content == (STATIC / "ui" / "base.css").read_bytes()
    assert sent.headers.get("content-encoding", "identity") == encoding
    assert sent.headers["cache-control"] == "no-cache"
    known = {"if-none-match": f"W/{sent.headers['etag']}"}  # as a proxy may weaken it
    assert app.http.get("/static/ui/base.css", headers=known).status_code == 304
    assert app.http.get("/static/icon.svg", headers=known).status_code == 200


def test_only_the_files_are_served(app):
    for path in "ui", "none.js", "%2e%2e/assets.py", "icon.svg%00":
        assert app.http.get(f"/static/{path}").status_code == 404
    assert app.http.head("/static/icon.svg").status_code == 200
    assert app.http.delete("/static/icon.svg").status_code == 405


def test_a_pages_files_are_kept_for_good_under_a_name_that_changes_with_them(app, monkeypatch):
    page = app.http.get("/")
    assert "no-" in page.headers["cache-control"]
    [folder] = set(re.findall(r'(?:src|href)="(/static/[^/]+)/', page.text))
    assert "immutable" in app.http.get(f"{folder}/ui/base.css").headers["cache-control"]

    edited = static_files._bodies() | {"icon.svg": b"new"}
    monkeypatch.setattr(static_files, "_bodies", lambda: edited)
    monkeypatch.setattr(static_files, "static_folder", static_files.static_folder.__wrapped__)
    assert static_files.static_folder() != folder
    assert app.http.get(f"{folder}/ui/base.css").headers["cache-control"] == "no-cache"
