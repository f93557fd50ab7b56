"""A table fetches a feature's scripts only to use them, and survives their being late or lost."""

import re
from urllib.parse import urlsplit

import pytest
from browser.table_client import TableClient, press, until
from playwright.sync_api import expect

LAZY = re.compile(r"/(reactions|keeping|standings|hand-cover|results|families/\w+/board)\.js$")

pytestmark = pytest.mark.shipped_scripts


@pytest.mark.parametrize("path", ["/", "/t/{code}"])
def test_a_first_load_is_light_and_asks_no_other_host(server, new_device, path):
    table = TableClient(server, "comet")
    page, requests = new_device(locale="ru"), []
    page.on("request", lambda request: requests.append(request))
    page.goto(server.url + path.format(code=table.code))
    page.locator(".game, .join").first.wait_for()
    sizes = [request.sizes() for request in list(requests)]
    weight = sum(each["responseHeadersSize"] + each["responseBodySize"] for each in sizes)
    print(f"{path}: {weight} bytes in {len(sizes)} requests")
    assert 10_000 < weight < 250_000
    assert {urlsplit(each.url).netloc for each in requests} == {urlsplit(server.url).netloc}


def test_a_table_fetches_only_what_it_uses_and_that_is_translated(server, new_device):
    table = TableClient(server, "comet").start()
    page, fetched = new_device(locale="ru"), []
    page.on("request", lambda request: fetched.extend(LAZY.findall(request.url)))
    table.seat(page, 0)
    assert fetched == ["families/runs/board"]
    table.post("react", 1, reaction="clap")
    expect(page.locator(".reactions")).to_contain_text("Браво")
    assert fetched == ["families/runs/board", "reactions"]


def test_a_shared_device_shows_nothing_until_its_cover_has_loaded(server, new_device):
    table = TableClient(server, "one-and-thirty", ["Anna"])
    page, held = new_device(), []
    page.route("**/hand-cover.js", lambda route: held.append(route))
    table.seat(page, 0)
    table.post("add-player", name="Boris")
    table.post("start")
    table.all_ready()
    until(page, lambda: held and table.to_act, "the match, and the request for the cover")
    expect(page.locator(".lobby")).to_be_visible()
    expect(page.locator(".board")).to_have_count(0)
    held[0].continue_()
    expect(page.get_by_role("button", name="Show my cards")).to_be_visible()
    expect(page.locator(".hand")).to_have_count(0)


def test_a_script_that_is_lost_is_said_to_be_and_can_be_tried_again(server, new_device):
    page = TableClient(server, "comet").start().seat(new_device(), 0)
    page.route("**/chat/chat.js", lambda route: route.abort(), times=1)
    press(page, "React")
    expect(page.get_by_role("alert")).to_contain_text("Part of this page did not load.")
    expect(page.locator(".hand")).to_be_visible()
    with page.expect_navigation():
        press(page, "Try again")
    press(page, "React")
    expect(page.get_by_role("dialog", name="React")).to_be_visible()
