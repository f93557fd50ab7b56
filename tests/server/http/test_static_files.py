"""Scripts, styles and pictures, which the server keeps in memory."""

import os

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


def test_an_edited_file_is_read_again(app, tmp_path, monkeypatch):
    script = tmp_path / "a.js"
    monkeypatch.setattr(static_files, "_paths", lambda: {"a.js": script})
    for second, text in enumerate(["old", "new"]):
        script.write_text(text)
        os.utime(script, (second, second))
        assert app.http.get("/static/a.js").text == text
    script.unlink()
    assert app.http.get("/static/a.js").status_code == 404
