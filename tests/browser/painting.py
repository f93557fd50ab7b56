"""With no GPU, painting is a third of a page's work, and few tests look at pixels.

So pages are transparent. They are laid out, animated and tapped as usual.
"""

from contextlib import contextmanager

UNPAINTED = """{
    window.unpainted = new CSSStyleSheet();
    unpainted.replaceSync("@media screen { html { opacity: 0 } }");
    document.adoptedStyleSheets = [unpainted];
}"""


@contextmanager
def painted(page):
    page.evaluate("unpainted.disabled = true")
    yield
    page.evaluate("unpainted.disabled = false")
