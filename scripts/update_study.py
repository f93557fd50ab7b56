"""Plays the deals of the study's set questions again, after a change to a bot or a question."""

import json
import math

from gamester.analysis.study.questions import QUESTIONS
from gamester.analysis.study.sample import Played, play_more
from gamester.analysis.study.stored import RESULTS

if __name__ == "__main__":
    results = {
        name: [play_more(sample, Played(), math.inf) for sample in question.plan().samples]
        for name, question in QUESTIONS.items()
    }
    RESULTS.write_text(json.dumps(results) + "\n", "utf-8")
