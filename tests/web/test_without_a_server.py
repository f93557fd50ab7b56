"""What the pages ask for can be answered where the server's libraries are not installed."""

import subprocess
import sys

from support import ROOT

PROGRAM = """
import json, pathlib, sys

libraries = "fastapi", "starlette", "pydantic", "pydantic_core", "sqlalchemy"
for missing in *libraries, "gamester.server", "gamester.web.render":
    sys.modules[missing] = None

from gamester.analysis.odds import odds_of
from gamester.analysis.study import advance
from gamester.web.home import routes as home
from gamester.web.lessons import routes as lessons
from gamester.web.rules import routes as rules
from gamester.web.study import routes as study
from gamester.web.replay import record_views as replay
from gamester.web.page import page_data
from gamester.words import words_in

words, record = words_in("ru"), pathlib.Path(sys.argv[1]).read_bytes()
setup = rules.requested_setup("speculant", {"players": "6"})
sample = study.study_from_query({"game": "hannikin", "deals": "30"})
pages = [
    home.home_page(),
    lessons.lesson_page("comet", words),
    rules.game_page("handout", "comet", {}, words),
    study.study_page({}, words),
    replay.upload_page(1_000_000),
]
answers = [
    *(page_data(page, "pages/home/main.js", words, "") for page in pages),
    lessons.step_after("comet", [[]], words),
    rules.changed_rules("speculant", {"players": "6"}, words),
    rules.odds_json(odds_of(setup), words),
    study.progress_json(advance(sample, None), words),
    replay.outline(record, words),
    replay.frame_chunk(record, words, 1, None, 0),
    replay.continue_review(record, words, 0),
]
assert [page.status for page in pages] == [200] * 5
print(json.dumps(answers, ensure_ascii=False, allow_nan=False))
"""


def test_every_answer_is_plain_json():
    command = [sys.executable, "-X", "utf8", "-c", PROGRAM, ROOT / "examples" / "speculant.toml"]
    assert "Комета" in subprocess.check_output(command, encoding="utf-8")
