"""The static site in WebKit and in Firefox."""

import pytest
from browser.test_other_engines import press_a_move
from browser.webdriver import click, find_all, firefox, wait_for, wait_until, webkit
from selenium.webdriver.support.select import Select
from site_hosting import built_site, serve_files


def enter_page(driver, selector):
    """Into the frame of the page that has this, as soon as it is shown."""
    script = """const frame = document.querySelector(".site-page.shown");
        return frame?.contentDocument.querySelector(arguments[0]) && frame;"""
    driver.switch_to.default_content()
    frame = wait_until(driver, lambda: driver.execute_script(script, selector), selector)
    driver.switch_to.frame(frame)


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_deal_is_begun_online_and_finished_with_the_host_stopped(engine, tmp_path_factory):
    with engine() as driver:
        driver.set_window_size(500, 900)
        with serve_files(built_site(tmp_path_factory)) as site:
            driver.get(f"{site}?lang=en")
            wait_for(driver, "html[data-offline=ready]")
            enter_page(driver, ".home")
            click(driver, "button[data-game=manille]")
            click(driver, "dialog summary", "Rules, length and bots")
            for menu in map(Select, find_all(driver, "dialog select")):
                if "brisk" in (each.get_property("value") for each in menu.options):
                    menu.select_by_value("brisk")
            click(driver, "dialog button", "Play against bots")
            enter_page(driver, ".table-page")
            wait_until(driver, lambda: press_a_move(driver, "manille"), "a move")
        driver.get(driver.current_url)  # Firefox's driver refreshes past the service worker
        enter_page(driver, ".table-page")

        def has_ended():
            press_a_move(driver, "manille")
            return find_all(driver, ".bill")

        wait_until(driver, has_ended, "the bill")
