"""A site with an added game, built with no Node.js and so from source."""

from browser.site_visitor import Visitor
from playwright.sync_api import expect
from site_hosting import SUB_FOLDER, serve_files, site_without_node
from system_tools import require
from test_eighth_game import installed  # noqa: F401


def test_it_is_played_in_russian_and_has_its_rules(installed, new_device, monkeypatch, tmp_path):  # noqa: F811
    monkeypatch.setenv("PYTHONPATH", installed["PYTHONPATH"])
    built = site_without_node(tmp_path / SUB_FOLDER, "--pyodide", require("Pyodide"))
    assert "the site starts slowly" in built.stdout, built.stderr
    visitor = Visitor(new_device(has_touch=True, locale="ru", service_workers="block"))
    with serve_files(tmp_path / SUB_FOLDER) as site:
        visitor.page.goto(f"{site}rules/high-card/")
        expect(visitor.shown.locator("h1")).to_have_text("Старшая карта")
        visitor.page.goto(site)
        visitor.tap("Старшая карта")
        visitor.tap("Играть с ботами")
        visitor.play_until(".results")
        visitor.tap("Подробности")
        visitor.shown.locator("a[href*='/replay/']").last.tap()
        visitor.wait_for(".board")
