"""The static site in Chromium, beside the server's pages. docs/benchmarks.md has the method.

.venv/bin/python benchmarks/static_site.py [--sizes]
.venv/bin/python benchmarks/static_site.py --first-visit [FOLDER...]

The second measures only first visits over a slow link: of a new build, and of each site named.
"""

import argparse
import gzip
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from browser.chromium import chromium, device
from browser.site_visitor import Visitor
from browser.table_client import MOVE
from serving import serve
from site_hosting import SUB_FOLDER, serve_files
from slow_host import SlowHost
from support import GAMES
from system_tools import require

from gamester.puzzles import all_puzzles
from gamester.site.builder import build_site

VISITS = 5
FIRST_VISITS = 2  # of which the quicker counts
MOVES = 6  # of ours, between which the experts think
# A page's frame shares this thread.
WATCH_STALLS = """() => {
    let last = performance.now();
    window.longestStall = 0;
    setInterval(() => {
        longestStall = Math.max(longestStall, performance.now() - last);
        last = performance.now();
    }, 4);
}"""


def compressed(bodies):
    return sum(len(gzip.compress(body, 6)) for body in bodies)


def new_visitor(browser, is_site):
    return Visitor(device(browser, has_touch=True, locale="en"), in_frame=is_site)


def first_load_bytes(browser, url, is_site):
    """Of each file once, with the worker that would load the runtime held back."""
    visitor, responses = new_visitor(browser, is_site), {}
    visitor.page.add_init_script("window.Worker = class { postMessage() {} terminate() {} }")
    visitor.page.on("response", lambda response: responses.setdefault(response.url, response))
    visitor.page.goto(url)
    visitor.wait_for("h1")
    visitor.page.wait_for_load_state("networkidle")
    size = compressed(each.body() for each in responses.values() if each.status == 200)
    visitor.page.context.close()
    return size


def sizes(browser, url, is_site):
    def kilobytes(*paths):
        return f"{max(first_load_bytes(browser, url + p, is_site) for p in paths) / 1000:.0f} KB"

    # Russian is the longer language.
    rule_pages = [f"ru/rules/{game}{'/' * is_site}" for game in GAMES]
    return {
        "The home page, before any runtime": kilobytes("ru/" if is_site else "?lang=ru"),
        "The largest rule page, before any runtime": kilobytes(*rule_pages),
    }


def seconds_to_table(visitor, skill="casual"):
    """From the home page, until the table shows its cut for deal."""
    visitor.shown.locator("button[data-game=manille]").tap()
    if skill != "casual":
        visitor.shown.get_by_text("Rules, length and bots").tap()
        visitor.shown.get_by_label("Their skill").select_option(skill)
        visitor.shown.get_by_label("Pace").select_option("brisk")
    began = time.perf_counter()
    visitor.tap("Play against bots")
    while not visitor.shown.locator(".cut .card").count():  # wait_for looks only twice a second
        visitor.page.wait_for_timeout(25)
    return time.perf_counter() - began


def timings(browser, url, is_site):
    visitor = new_visitor(browser, is_site)
    page = visitor.page
    page.goto(url)
    if is_site:
        visitor.wait_for_offline("ready")
    from_address, from_tap, again = [], [], []
    for _ in range(VISITS):
        page.goto("about:blank")
        began = time.perf_counter()
        page.goto(url)
        from_tap.append(seconds_to_table(visitor))
        from_address.append(time.perf_counter() - began)
        visitor.go_home()
        again.append(seconds_to_table(visitor))

    started = visitor.pythons_started
    for link, ready in ("Rules: Comet", "#history"), ("Learn: Comet", ".lesson"):
        page.go_back()
        visitor.tap(link, "link")
        visitor.wait_for(ready)
    page.go_back()
    seconds_to_table(visitor, "expert")
    restarts = visitor.pythons_started - started

    visitor.wait_for(f"{MOVE}, .bill")
    page.evaluate(WATCH_STALLS)
    for _ in range(MOVES):
        if not visitor.make_a_move():
            visitor.shown.locator("[data-ready]").tap()
            visitor.shown.locator(".bill").wait_for(state="detached")
    stall = page.evaluate("longestStall")
    page.context.close()
    return {
        "A return visit, from the tap to a table": f"{statistics.median(from_tap):.1f} s",
        "The same, from opening the address": f"{statistics.median(from_address):.1f} s",
        "The next table, from the tap": f"{statistics.median(again):.1f} s",
        "Starts of Python while moving between pages": str(restarts) if is_site else "—",
        "The longest stall of the page among experts": f"{stall:.0f} ms",
    }


def first_visit(browser, host, path):
    """Seconds and bytes until a card shows. At the home page a table is asked for at once."""
    visitor = new_visitor(browser, is_site=True)
    host.sent, began = 0, time.perf_counter()
    visitor.page.goto(host.url + path, wait_until="commit")
    if not path:
        visitor.shown.locator("button[data-game=manille]").tap()
        visitor.tap("Play against bots")
    while not visitor.shown.locator(".table-page .card").count():
        visitor.page.wait_for_timeout(25)
    measured = time.perf_counter() - began, host.sent
    visitor.page.context.close()
    host.wait_until_idle()
    return measured


def print_first_visits(folders):
    paths = {
        "A lesson, by its own link": "learn/manille/",
        "A puzzle, by its own link": f"?page=/puzzles/{all_puzzles()[500].id}",
        "A table against bots, from the home page": "",
    }
    print(f"| To the first card of | {' | '.join(folders)} |\n|---|{'---|' * len(folders)}")
    with chromium() as browser, ExitStack() as stack:
        hosts = [stack.enter_context(SlowHost(folder)) for folder in folders.values()]
        for row, path in paths.items():
            cells = []
            for host in hosts:
                seconds, size = min(first_visit(browser, host, path) for _ in range(FIRST_VISITS))
                cells.append(f"{size / 1e6:.2f} MB, {seconds:.1f} s")
            print(f"| {row} | {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--sizes", action="store_true")
    parser.add_argument("--first-visit", nargs="*", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    measures = [sizes] if arguments.sizes else [sizes, timings]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / SUB_FOLDER
        build_site(folder, pyodide=require("Pyodide"))
        if not arguments.sizes:
            others = {str(each): each for each in arguments.first_visit or ()}
            print_first_visits({"This build": folder} | others)
            if arguments.first_visit is not None:
                return
            print()
        whole = compressed(path.read_bytes() for path in folder.rglob("*") if path.is_file())
        print("| | Static site | Server |\n|---|---|---|")
        print(f"| The whole site | {whole / 1e6:.1f} MB | — |")
        with serve_files(folder) as site, serve(Path(scratch), speed=1) as server:
            for measure in measures:
                with chromium() as browser:
                    ours = measure(browser, site, is_site=True)
                    servers = measure(browser, f"{server.url}/", is_site=False)
                for row in ours:
                    print(f"| {row} | {ours[row]} | {servers[row]} |", flush=True)


if __name__ == "__main__":
    main()
