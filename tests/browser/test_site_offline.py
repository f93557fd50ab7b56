"""The static site's service worker: with no host, with a host that fails, and across builds."""

import json
import re
import shutil

import pytest
from browser.chromium import PARTY_HOST
from browser.site_visitor import Visitor
from browser.table_client import MOVE
from playwright.sync_api import expect
from site_hosting import built_site, copy_of_site, publish_next_build, serve_files


@pytest.fixture
def visitor(new_device):
    return Visitor(new_device(has_touch=True))


def build_of(visitor):
    return re.search(r"build-\w+", visitor.page.get_attribute(".site-page.shown", "src"))[0]


def cached_builds(visitor):
    return [name.split()[-1] for name in visitor.page.evaluate("caches.keys()")]


def come_online(visitor):
    visitor.page.evaluate("dispatchEvent(new Event('online'))")


def test_with_the_host_stopped_a_deal_is_reloaded_and_finished(tmp_path_factory, visitor):
    page = visitor.page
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

    page.goto(f"{site}ru/rules/minoru")  # never visited, and with no last slash
    visitor.wait_for(".odds table")
    page.goto(f"{site}index.html")
    visitor.wait_for(".emblem")
    pictures = page.frame_locator(".site-page.shown").locator(".card image")
    assert pictures.count() > 0
    pictures.evaluate_all("""all => Promise.all(all.map(
        ({ href }) => Object.assign(new Image(), { src: href.baseVal }).decode()))""")
    visitor.tap("Learn: Speculant", "link")
    visitor.wait_for(".lesson[data-step='0']")


def test_a_partial_download_is_not_ready_and_two_sites_keep_apart(tmp_path_factory, visitor):
    folder = copy_of_site(tmp_path_factory)
    shutil.copytree(built_site(tmp_path_factory), folder / "inner")
    [script] = folder.glob("inner/build-*/static/shared/saved/lesson-progress.js")
    whole = script.read_bytes()
    script.write_bytes(whole[:100])  # as in the middle of an upload
    with serve_files(folder, max_age=600) as site:
        visitor.page.goto(site)
        visitor.wait_for_offline("ready")
        visitor.open_table("hannikin")
        visitor.page.goto(f"{site}inner/")
        visitor.wait_for_offline("incomplete")
        script.write_bytes(whole)
        come_online(visitor)
        visitor.wait_for_offline("ready")
    assert json.loads(visitor.export_backup())["logs"] == {}
    visitor.page.goto(site)
    assert "hannikin" in visitor.export_backup()


def test_a_new_build_waits_for_the_match_and_for_other_tabs(tmp_path_factory, visitor):
    folder, page = copy_of_site(tmp_path_factory), visitor.page
    with serve_files(folder, max_age=600) as site:
        page.goto(site)
        visitor.open_table("manille")
        visitor.make_a_move()
        visitor.wait_for_offline("ready")
        table, old, new = page.url, build_of(visitor), publish_next_build(folder)
        assert not (folder / old).exists()
        come_online(visitor)
        visitor.wait_for_offline("update")
        expect(page.get_by_text("A new version")).to_have_count(0)
        page.goto("about:blank")  # with no tab left, a browser's own rule would update
        page.goto(table)
        visitor.wait_for(MOVE)
        assert (build_of(visitor), cached_builds(visitor)) == (old, [old, new])

        other = Visitor(page.context.new_page())
        other.page.goto(site)
        other.page.get_by_role("button", name="Update").tap()
        expect(other.page.get_by_text("Close this site's other tabs first.")).to_be_visible()
        other.page.close()
        before = visitor.stored_log()
        visitor.go_home()
        with page.expect_navigation():
            page.get_by_role("button", name="Update").tap()
        assert (build_of(visitor), cached_builds(visitor)) == (new, [new])
        visitor.shown.get_by_role("link", name="Back to Manille").tap()
        visitor.finish_deal()
        assert visitor.stored_log()[: len(before)] == before

        # A day later nobody is in a match, and the next build comes in unasked.
        newest = publish_next_build(folder)
        come_online(visitor)
        visitor.wait_for_offline("update")
        page.evaluate("Date.now = ((now) => () => now() + 24 * 3600e3)(Date.now)")
        visitor.shown.locator("a.brand").tap()
        page.wait_for_selector(f".site-page.shown[src*={newest}]")


def test_plain_http_plays_and_says_that_it_needs_a_connection(tmp_path_factory, visitor):
    with serve_files(built_site(tmp_path_factory)) as site:
        visitor.page.goto(site.replace("127.0.0.1", PARTY_HOST))
        visitor.open_table("hannikin")
        visitor.finish_deal()
        visitor.go_home()
        assert "hannikin" in visitor.export_backup()
        visitor.tap("Offline and backup", "link")
        expect(visitor.shown.locator(".offline-state")).to_contain_text("needs an https://")
