"""Joins a live table and plays one match: python table_bot.py http://127.0.0.1:8000 CODE [NAME]"""

import random
import sys
import time
import uuid

import httpx

import gamester


def choose(view):
    """Your ideas go here. The view is all that this seat has seen."""
    return random.choice([move for move in view.legal_moves if move != "peek"])


def checked(answer):
    if answer.is_error:
        sys.exit(answer.json()["error"]["message"])
    return answer.json()


def play(server, code, name="Robot"):
    table = f"/api/tables/{code}"
    with httpx.Client(base_url=server) as http:
        token = checked(http.post(f"{table}/join", json={"name": name, "program": True}))["token"]
        http.headers["Authorization"] = f"Bearer {token}"
        while (state := checked(http.get(table)))["status"] != "over" or state["seat"] is None:
            if not state["legal"]:
                time.sleep(0.1)
                continue
            chosen = choose(gamester.View.from_json(state["view"]))
            move = {"id": uuid.uuid4().hex, "version": state["version"], "move": chosen}
            answer = http.post(f"{table}/moves", json=move)
            if answer.status_code == 409:  # the table has moved on or is paused, so look again
                time.sleep(0.1)
            else:
                checked(answer)
    print(f"{name} finished with {state['balances'][state['seat']]} chips.")


if __name__ == "__main__":
    play(*sys.argv[1:]) if len(sys.argv) in (3, 4) else sys.exit(__doc__)
