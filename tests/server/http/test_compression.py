"""What is sent compressed."""


def test_pages_and_rules_are_compressed_and_states_are_not(app):
    [anna, _] = app.table("comet")
    answers = app.http.get("/"), anna.request("GET", "briefing", "ui"), anna.request("GET", "")
    assert [each.headers.get("content-encoding") for each in answers] == ["gzip", "gzip", None]
