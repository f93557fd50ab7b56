"""The owner's link, in a browser."""

import pytest
from owning import owner_key
from playwright.sync_api import expect

pytestmark = pytest.mark.server("--public-url", "http://party.test:{port}/games")


def test_a_link_makes_one_browser_the_owners_until_it_is_forgotten(server, new_device):
    url, key = f"http://party.test:{server.port}/games/owner", owner_key(server.database)
    owner, other, asked = new_device(), new_device(), []
    owner.on("request", lambda request: asked.append(request.url + str(request.headers)))
    owner.goto(f"{url}#{key}")
    expect(owner.locator("h2")).to_have_text("This browser is the owner's")
    assert (owner.url, key in str(asked), owner.evaluate("document.cookie")) == (url, False, "")
    owner.reload()
    expect(owner.locator("h2")).to_have_text("This browser is the owner's")

    other.goto(f"{url}#{key}")
    expect(other.locator(".sheet")).to_contain_text("This link has been used")
    expect(other.locator("code")).to_have_text("gamester owner")
    other.goto(f"{url}#{owner_key(server.database)}")  # which changes only the fragment
    expect(other.locator("h2")).to_have_text("This browser is the owner's")

    owner.get_by_text("Forget this browser").click()
    expect(owner.locator("h2")).to_have_text("This browser is not the owner's")


def test_the_link_that_open_uses_outlasts_a_lost_request_and_leads_home(server, new_device):
    page, home = new_device(), server.url + "/games/"
    page.route("**/ui/owner", lambda route: route.abort(), times=1)
    page.goto(f"{home}owner?then=home#{owner_key(server.database)}")
    page.get_by_role("button", name="Try again").click()
    page.wait_for_url(home)
    assert page.request.get(home + "ui/owner").json()["owner"]
