"""What each release stored in a browser must open in this one."""

import json
import shutil

import pytest
from browser.site_visitor import Visitor
from browser.stored_data import check_stored_data
from playwright.sync_api import expect
from serving import serve
from site_hosting import joined_site, serve_files
from support import ROOT


def each_release(name):
    paths = sorted(ROOT.glob(f"tests/fixtures/*/{name}"))
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.parent.name)


@pytest.fixture
def page(new_device):
    """Russian, so that only the stored choice makes the pages English."""
    return new_device(has_touch=True, locale="ru", timezone_id="UTC", service_workers="block")


@each_release("site-storage.json")
def test_on_the_static_site(path, page, tmp_path_factory):
    backup, visitor = json.loads(path.read_text("utf-8")), Visitor(page)
    with serve_files(joined_site(tmp_path_factory)) as site:
        page.goto(f"{site}backup/")
        assert f": {len(backup['logs'])}." in visitor.import_backup(path.read_text("utf-8"))
        values = {name: json.loads(text) for name, text in backup["values"].items()}
        check_stored_data(visitor, site, values)
        visitor.go_home()
        logs = json.loads(visitor.export_backup())["logs"]
    assert {code: logs[code][: len(log)] for code, log in backup["logs"].items()} == backup["logs"]


@each_release("server-storage.json")
def test_at_a_server(path, page, tmp_path):
    stored = json.loads(path.read_text("utf-8"))
    shutil.copy(path.with_suffix(".db"), tmp_path / "tables.db")
    with serve(tmp_path, "--keep-days", 0) as server:
        page.goto(f"{server.url}/learn")
        page.evaluate("items => Object.assign(localStorage, items)", stored["localStorage"])
        cookies = stored["cookies"].items()
        page.context.add_cookies([{"name": n, "value": v, "url": server.url} for n, v in cookies])
        values = {
            key.removeprefix("gamester:"): json.loads(text)
            for key, text in stored["localStorage"].items()
        }
        visitor = Visitor(page, in_frame=False)
        check_stored_data(visitor, f"{server.url}/", values)
        visitor.go_home()
        page.get_by_role("link", name="Thursday club").tap()
        expect(page.locator(".members li").first).to_contain_text("you")
        page.goto(f"{server.url}/t/{values['seat-request']['code']}")
        expect(page.locator(".members li")).to_contain_text(["Clara", "you"])
        expect(page.locator(".members li")).to_have_count(2)
