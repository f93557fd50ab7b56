"""A score pad's page, driven by touch."""

from playwright.sync_api import expect

PLAYERS = ("Anna", "Boris", "Clara", "Denis")
PAUSE_MS = 420  # longer than a double tap


def tap(locator):
    locator.page.wait_for_timeout(PAUSE_MS)
    locator.tap()


def press(page, *names):
    for name in names:
        tap(page.get_by_role("button", name=name, exact=True).last)


def start_pad(page, server, query, names=PLAYERS):
    page.goto(f"{server.url}/pad?game={query}")
    for box, name in enumerate(names):
        page.locator(".name-boxes input").nth(box).fill(name)
    page.locator(".pad-setup > .main").tap()
    page.locator(".deal-form").wait_for()
    return page.url.rsplit("/", 1)[1]


def choice(form, key, value, seat=None):
    row = "" if seat is None else f"[data-seat='{seat}']"
    return form.locator(f"[data-field={key}] {row} [data-value='{value}']").last


def fill(form, outcome):
    """Tap in an outcome, and count the taps."""
    taps = 0
    for key, value in outcome.items():
        if value is True:
            controls = [form.locator(".toggle").last]
        elif not isinstance(value, list):
            controls = [choice(form, key, value)]
        elif isinstance(value[0], dict):
            taps += sum(fill(form, item) for item in value)
            continue
        else:
            controls = [choice(form, key, each, seat) for seat, each in enumerate(value) if each]
        for control in controls:
            tap(control)
        taps += len(controls)
    return taps


def enter_deal(page, outcome):
    """Returns the number of taps, with the one that saves."""
    page.locator(".deal-form").wait_for()
    deals = page.locator(".pad-deal").count()
    taps = fill(page.locator(".pad-next"), outcome)
    tap(page.locator(".pad-next .save-deal button"))
    expect(page.locator(".pad-deal")).to_have_count(deals + 1)
    return taps + 1


def expect_balances(page, *balances):
    expect(page.locator(".pad-totals .balance")).to_have_text(list(balances))
