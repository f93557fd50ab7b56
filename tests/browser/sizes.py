"""Finds controls that are too low for a finger, and text that is too small to read."""

LEAST_TEXT = 11

_TOO_SMALL = """([leastControl, leastText]) => {
    const shows = (element) => {
        const { width, height } = element.getBoundingClientRect();
        if (width < 2 || height < 2) return false;
        if (getComputedStyle(element).visibility === "hidden") return false;
        for (let each = element; each; each = each.parentElement)
            if (getComputedStyle(each).clipPath === "inset(50%)") return false;
        return true;
    };
    const named = (element, size) =>
        `${element.parentElement.className} > ${element.localName}.${element.className}: ${size}`;
    const found = new Set();
    const controls = "button, select, summary, textarea, input, a[href]";
    for (const control of document.querySelectorAll(controls)) {
        const isInASentence = getComputedStyle(control).display === "inline";
        const target = control.matches("[type=checkbox], [type=radio]") && control.closest("label");
        const { height } = (target || control).getBoundingClientRect();
        if (shows(control) && !isInASentence && height < leastControl - 0.1)
            found.add(named(control, `${height.toFixed(1)} px high`));
    }
    // The lettering of a drawing, such as a card's, scales with it.
    for (const element of document.querySelectorAll("body :not(svg, svg *, option)")) {
        const hasText = [...element.childNodes].some((node) => node.data?.trim());
        const size = parseFloat(getComputedStyle(element).fontSize);
        if (hasText && size < leastText - 0.01 && shows(element))
            found.add(named(element, `${size.toFixed(1)} px text`));
    }
    return [...found];
}"""


def too_small(page):
    """A control is 44 px high, or 36 on a phone that is under 360 px wide or on its side."""
    width, height = page.viewport_size["width"], page.viewport_size["height"]
    return page.evaluate(_TOO_SMALL, [44 if width >= 360 and height > 420 else 36, LEAST_TEXT])
