"""Let phones in, with the server's real adapters and a phone that is another host."""

import io
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
import zxingcpp
from browser.chromium import TV, chromium, device
from browser.table_client import MOVE, press
from namespaces import LAPTOP_ADDRESS, inside, wifi
from PIL import Image
from playwright.sync_api import expect
from serving import serve


def scanned(page):
    page.locator(".qr").evaluate("image => image.decode()")
    [found] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return found.text


def assert_refused(phone, url):
    with inside(phone), pytest.raises(httpx.ConnectError, match="refused"):
        httpx.get(url, trust_env=False)


def test_a_phone_scans_the_screen_and_is_let_in_again_after_a_crash_but_not_a_stop(tmp_path):
    # It needs browsers of its own, and a thread can hold only one Playwright.
    with ThreadPoolExecutor() as thread:
        thread.submit(let_a_phone_in, tmp_path).result()


def let_a_phone_in(tmp_path):
    with (
        wifi() as (laptop, phone),
        inside(laptop),
        serve(tmp_path, speed=4, addresses=None) as server,
    ):
        home = f"http://{LAPTOP_ADDRESS}:{server.port}"
        with chromium() as browser:
            host = device(browser, TV, locale="en")
            host.goto(server.url)
            press(host, "Hannikin")
            host.get_by_label("Your name").fill("Anna")
            press(host, "Invite friends")
            code = host.locator(".code").inner_text()
            assert_refused(phone, home)
            press(host, "Let phones in")
            link = scanned(host)
            assert link == f"{home}/t/{code}"

        with inside(phone), chromium() as browser:
            switch = httpx.post(f"{home}/ui/network", json={}, trust_env=False)
            assert switch.json()["error"]["code"] == "not_local"
            guest = device(browser, locale="en", has_touch=True, reduced_motion="reduce")
            guest.goto(link)
            guest.get_by_label("Your name").fill("Boris")
            guest.get_by_role("button", name="Take a seat").tap()
            expect(guest.locator(".lobby")).to_contain_text("Boris")

            server.kill()
            assert_refused(phone, home)
            with inside(laptop):
                server.start()
            # Anna has gone, so Boris is host. His page sees the match only if it has reconnected.
            guest.get_by_role("button", name="Start the match").tap()
            expect(guest.locator(".own .name")).to_have_text("Boris")
            expect(guest.locator(MOVE).first).to_be_visible()

        server.stop()
        server.start()
        assert_refused(phone, home)
