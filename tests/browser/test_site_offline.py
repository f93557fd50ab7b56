"""The static site's service worker: with no host, with a host that fails, and across builds."""

import json
import re

import pytest
from browser.chromium import PARTY_HOST
from browser.site_visitor import NO_PYTHON, Visitor
from browser.table_client import MOVE, TIMEOUT_MS
from playwright.sync_api import expect
from serving import serve
from site_hosting import built_site, joined_site, publish_next_build, serve_files, small_site
from support import ROOT

BACKUP = (ROOT / "tests/fixtures/1.1.0/site-storage.json").read_text("utf-8")
LAST_PLAYED = max(table["at"] for table in json.loads(json.loads(BACKUP)["values"]["tables"]))
DAY_MS = 24 * 3600 * 1000


@pytest.fixture
def visitor(new_device):
    """Of a `small_site`."""
    page = new_device(has_touch=True)
    page.context.add_init_script(NO_PYTHON)
    visitor = Visitor(page)
    page.set_default_timeout(TIMEOUT_MS)  # with no Python to wait for
    return visitor


def build_of(visitor):
    return re.search(r"build-\w+", visitor.page.get_attribute(".site-page.shown", "src"))[0]


def cached_builds(visitor):
    return [name.split()[-1] for name in visitor.page.evaluate("caches.keys()")]


def come_online(visitor):
    visitor.page.evaluate("dispatchEvent(new Event('online'))")


def test_with_the_host_stopped_a_deal_is_reloaded_and_finished(tmp_path_factory, new_device):
    visitor = Visitor(page := new_device(has_touch=True))
    page.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    with serve_files(built_site(tmp_path_factory)) as site:
        page.goto(site)
        expect(page.get_by_text("Ready to play offline.")).to_be_visible(timeout=240_000)
        visitor.open_table("comet")
        visitor.make_a_move()
        visitor.wait_for(MOVE)
    assert page.evaluate("window.askedToPersist")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.clearBrowserCache")
    assert devtools.send("Page.getAppManifest")["errors"] == []
    before = visitor.stored_log()
    page.reload()
    visitor.finish_deal()
    assert visitor.stored_log()[: len(before)] == before

    visitor.open(f"{site}rules/minoru?players=3")  # for which Python needs the rest of its modules
    visitor.wait_for(".odds table")

    page.add_init_script(NO_PYTHON)
    page.goto(f"{site}ru/rules/minoru")  # never visited, and with no last slash
    visitor.wait_for("#history")
    page.goto(f"{site}index.html")
    visitor.wait_for(".emblem")
    pictures = page.frame_locator(".site-page.shown").locator(".card image")
    assert pictures.count() > 0
    pictures.evaluate_all("""all => Promise.all(all.map(
        ({ href }) => Object.assign(new Image(), { src: href.baseVal }).decode()))""")
    visitor.tap("Learn: Speculant", "link")
    visitor.wait_for(".lesson[data-step='0']")


def store_tables(visitor, site):
    """Gives their logs."""
    visitor.open(f"{site}backup/")
    visitor.import_backup(BACKUP)
    visitor.go_home()
    return json.loads(BACKUP)["logs"]


def stored_logs(visitor):
    return json.loads(visitor.export_backup())["logs"]


def test_a_partial_download_is_not_ready_and_two_sites_keep_apart(tmp_path_factory, visitor):
    folder = small_site(tmp_path_factory)
    small_site(tmp_path_factory, folder / "inner")
    [script] = folder.glob("inner/build-*/static/shared/saved/lesson-progress.js")
    whole = script.read_bytes()
    script.write_bytes(whole[:100])  # as in the middle of an upload
    with serve_files(folder) as site:
        visitor.page.goto(site)
        visitor.wait_for_offline("ready")
        logs = store_tables(visitor, site)
        visitor.page.goto(f"{site}inner/")
        visitor.wait_for_offline("incomplete")
        script.write_bytes(whole)
        come_online(visitor)
        visitor.wait_for_offline("ready")
    assert stored_logs(visitor) == {}
    visitor.page.goto(site)
    assert stored_logs(visitor) == logs


def test_a_new_build_waits_for_the_match_and_for_our_other_tabs(tmp_path_factory, visitor):
    folder, page = small_site(tmp_path_factory), visitor.page
    page.context.add_init_script(f"Date.now = () => {LAST_PLAYED}")
    other_app = {"/notes/": (200, "text/html", b"<h1>Another app</h1>")}
    with serve_files(folder, other_app.get, at_root=True) as site:
        page.goto(site)
        logs = store_tables(visitor, site)
        visitor.tap("Rules: Comet", "link")
        visitor.wait_for_offline("ready")
        old, new = build_of(visitor), publish_next_build(folder)
        come_online(visitor)
        visitor.wait_for_offline("update")
        expect(page.get_by_text("A new version")).to_have_count(0)
        page.goto("about:blank")  # with no tab left, a browser's own rule would update
        page.goto(f"{site}rules/comet/")
        visitor.wait_for("#history")
        assert (build_of(visitor), cached_builds(visitor)) == (old, [old, new])

        other = page.context.new_page()
        other.goto(site)
        other.get_by_role("button", name="Update").tap()
        expect(other.get_by_text("Close this site's other tabs first.")).to_be_visible()
        other.goto(f"{site}notes/")
        visitor.go_home()
        with page.expect_navigation():
            page.get_by_role("button", name="Update").tap()
        assert (build_of(visitor), cached_builds(visitor)) == (new, [new])
        assert stored_logs(visitor) == logs

        # A day later nobody is in a match, and the next build comes in unasked.
        visitor.tap("Rules: Comet", "link")
        visitor.wait_for("#history")
        newest = publish_next_build(folder)
        page.reload()
        visitor.wait_for_offline("update")
        page.evaluate(f"Date.now = () => {LAST_PLAYED + DAY_MS}")
        visitor.shown.locator("a.brand").tap()
        page.wait_for_selector(f".site-page.shown[src*={newest}]")


def test_a_server_takes_the_sites_place_and_its_tables_stay(tmp_path_factory, tmp_path, visitor):
    folder, page = small_site(tmp_path_factory), visitor.page
    is_unlisted = "Object.values(localStorage).some((each) => each.includes('gone'))"
    # A month on, when the server's home page asks which tables it still has.
    page.add_init_script(f"Date.now = () => {LAST_PLAYED + 30 * DAY_MS}")
    with serve(tmp_path) as server:
        server.stop()
        with serve_files(folder, at_root=True, port=server.port) as site:
            page.goto(site)
            logs = store_tables(visitor, site)
            listed = visitor.shown.locator(".earlier li").count()
            visitor.wait_for_offline("ready")
        server.start()
        page.goto("about:blank")
        page.goto(site, wait_until="commit")
        expect(page.get_by_text("Have a code?")).to_be_visible()  # which is in no frame
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        assert cached_builds(visitor) == []
        expect(page.locator(".earlier li")).not_to_have_count(listed)
        assert page.evaluate(is_unlisted)
    with serve_files(folder, at_root=True, port=server.port):
        page.goto(f"{site}index.html")
        page.wait_for_function(f"!{is_unlisted}")
        expect(visitor.shown.locator(".earlier li")).to_have_count(listed)
        assert stored_logs(visitor) == logs


def test_a_host_that_serves_no_file_for_a_folder(tmp_path_factory, visitor):
    def refuse_folders(path):
        return (404, "text/plain", b"") if path.endswith("/") else None

    with serve_files(small_site(tmp_path_factory), refuse_folders) as site:
        visitor.page.goto(f"{site}index.html")
        visitor.tap("Rules: Comet", "link")
        expect(visitor.page).to_have_url(f"{site}rules/comet/index.html")
        visitor.wait_for_offline("ready")


def test_plain_http_says_that_it_needs_a_connection(tmp_path_factory, visitor):
    with serve_files(joined_site(tmp_path_factory)) as site:
        visitor.page.goto(site := site.replace("127.0.0.1", PARTY_HOST))
        assert store_tables(visitor, site) == stored_logs(visitor)
        visitor.tap("Offline and backup", "link")
        expect(visitor.shown.locator(".offline-state")).to_contain_text("needs an https://")
