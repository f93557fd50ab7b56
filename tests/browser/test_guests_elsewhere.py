"""The manual's and the lobby's answers to "no router" and "friends in another city"."""

import re

from browser.axe import audit
from browser.chromium import PARTY_HOST
from browser.table_client import MOVE, TableClient, join
from forwarding import forwarder
from playwright.sync_api import expect
from serving import serve
from support import ROOT

HELP = "Guests cannot get in?"


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def test_the_link_follows_the_computer_to_a_hotspot_or_takes_its_name(tmp_path, new_device):
    (address := tmp_path / "address.txt").write_text("127.0.0.2")
    prelude = f"""
import pathlib, socket
from gamester.server import network
network.lan_addresses = lambda: [pathlib.Path({str(address)!r}).read_text()]
socket.gethostname = lambda: "Den"
"""
    with serve(tmp_path, addresses=None, prelude=prelude) as server:
        table = TableClient(server, "hannikin", ["Anna"])
        host = table.seat(new_device(has_touch=True), 0)
        tap(host, "Let phones in")
        expect(host.locator(".link")).to_contain_text("127.0.0.2")

        address.write_text("127.0.0.3")
        tap(host, HELP)
        tap(host, "Let phones in on the new network")
        link = f"http://127.0.0.3:{server.port}/t/{table.code}"
        expect(host.locator(".link")).to_have_text(link)
        choice = host.get_by_label("This computer's address")
        expect(choice.locator("option")).to_have_text(["127.0.0.3", "den.local"])
        audit(host, "dialog select")
        choice.select_option("den.local")
        expect(host.locator(".link")).to_have_text(link.replace("127.0.0.3", "den.local"))

        guest = new_device(has_touch=True)
        join(guest, link, "Boris")
        expect(guest.locator(".lobby")).to_contain_text("Boris")
        expect(guest.get_by_text(HELP)).to_have_count(0)


def test_the_manuals_command_lets_a_friend_in_through_a_tunnel(tmp_path, new_device):
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    [flags] = re.findall(r"^\./run serve --open (--public-url .*)", manual, re.MULTILINE)
    with forwarder() as tunnel:
        public = f"http://{PARTY_HOST}:{tunnel.port}"
        flags = flags.replace("https://example.org", public).replace("8000", "{port}")
        with serve(tmp_path, *flags.split(), speed=4) as server:
            tunnel.target = server.port
            table = TableClient(server, "one-and-thirty", ["Anna"])
            host, friend = table.seat(new_device(has_touch=True), 0), new_device(has_touch=True)
            link = f"{public}/t/{table.code}"
            expect(host.locator(".link")).to_have_text(link)
            assert not tunnel.connections

            join(friend, link, "Boris")
            expect(host.locator(".lobby")).to_contain_text("Boris")
            tap(host, "Start the match")
            expect(friend.locator(".own .name")).to_have_text("Boris")
            host.locator(".dock.my-turn, .seat.awaited").first.wait_for()
            for page in (host, friend) if host.locator(MOVE).count() else (friend, host):
                tap(page, "Stick")
            expect(friend.locator(".bill")).to_be_visible()
            assert tunnel.connections
