"""A score pad on the static site, with no server."""

from browser.pad_page import enter_deal, expect_balances, fill, press, tap
from browser.site_visitor import Visitor
from playwright.sync_api import expect


def test_a_pad_is_kept_reloaded_settled_and_exported(site, new_device):
    page = new_device(has_touch=True, service_workers="block", locale="ru")
    shown = Visitor(page).shown
    page.goto(f"{site}ru/rules/speculant/")
    tap(shown.get_by_role("link", name="Блокнот для счёта"))
    for box, name in enumerate(["Аня", "Боря"]):
        shown.locator(".name-boxes input").nth(box).fill(name)
    tap(shown.get_by_text("Завести блокнот"))
    enter_deal(shown, {"speculator": 0})
    fill(shown, {"winner": 1})

    page.reload()
    tap(shown.get_by_text("Записать сдачу"))
    expect_balances(shown, "−10", "+10")
    press(shown, "Сдача 1")
    tap(shown.get_by_text("Другие исправления"))
    press(shown, "Вписать сдачу после этой")
    shown.get_by_label("Чья была сдача").select_option("1")
    fill(shown.locator("dialog"), {"winner": 1})
    press(shown, "Вписать сдачу")
    expect(shown.locator(".pad-preview b")).to_have_text(["−20", "+20"])
    press(shown, "Отмена", "Закрыть", "Ещё")
    expect(shown.get_by_text("Показать на ТВ")).to_have_count(0)
    with page.expect_download() as download:
        tap(shown.get_by_text("Скачать CSV"))
    assert "2;Аня;0;30;-10;10;0;" in download.value.path().read_text("utf-8")
    press(shown, "Закрыть", "Рассчитаться")
    shown.locator("dialog input").fill("0,5")
    expect(shown.locator(".owed")).to_have_text("10 фишек 5,00")
