"""A page drops a tap on a control that has only just come under the finger (lib/taps.js).

A test taps the instant that it finds a control, where a person would first have looked. So its
taps are dated later, which costs no waiting. A test of hasty taps calls `hurry`.
"""

TAKE_AIM = """{
    const timeOf = (event) => Reflect.get(Event.prototype, "timeStamp", event);
    Object.defineProperty(MouseEvent.prototype, "timeStamp", {
        configurable: true,
        get() { return timeOf(this) + (window.isHasty ? 0 : 10_000); },
    });
}"""


def hurry(page, hasty=True):
    """Until the page is next loaded, taps have their true times."""
    page.evaluate("hasty => window.isHasty = hasty", hasty)


def double_tap(locator, **how):
    locator.wait_for()
    locator.page.wait_for_timeout(450)  # so that the first half counts
    hurry(locator.page)
    locator.dblclick(**how)
    hurry(locator.page, False)
