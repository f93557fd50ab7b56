"""What a wrong address shows. It may be at any depth, so no relative link can be trusted."""

from html import escape

from gamester.words import LANGUAGES, words_in

NOT_FOUND = "404.html"

# The nearest folder above this address that has the site's service worker.
_FIND_SITE = """async function findSite() {
  for (let folder = location.pathname; folder; ) {
    folder = folder.slice(0, folder.lastIndexOf("/"));
    const site = `${location.origin}${folder}/`;
    const text = await fetch(`${site}service-worker.js`).then((got) => got.text(), () => "");
    if (text.includes("\\nserveSite(self")) return site;
  }
}"""
_STYLE = """
body { margin: 0; padding: 20vh 1em; color: #f5eeda; background: #0b3223; text-align: center;
  font: 1.15em / 1.35 -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif }
h1 { font: bold 2.2em "Iowan Old Style", Palatino, Georgia, "Liberation Serif", serif }
section { margin-top: 2em }
a { display: inline-block; padding: 0.7em 1.2em; border-radius: 0.4em; color: #1f1a14;
  background: #e2bd68; font-weight: bold; text-decoration: none }
"""


def not_found_page(public_url: str | None) -> bytes:
    home = escape(f"{public_url.rstrip('/')}/" if public_url else "/")
    sections = ""
    for words in map(words_in, LANGUAGES):
        text, label = words.say("There is nothing at this address."), words.say("To the games")
        link = f'<a href="{home}">{label}</a>'
        sections += f'<section lang="{words.language}"><p>{text}</p>{link}</section>'
    return f"""<!doctype html>
<html lang="{LANGUAGES[0]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Gamester</title>
<style>{_STYLE}</style>
<h1>Gamester</h1>
{sections}
<script>
{_FIND_SITE}
findSite().then((site) => site && [...document.links].forEach((link) => (link.href = site)));
</script>
""".encode()


def entry_fallback() -> str:
    """For the root page, which some hosts give for any address. Its script is then not found."""
    return f"""<script>
{_FIND_SITE}
document.getElementById("site-script").onerror = async () => {{
  const site = await findSite();
  if (site && site !== new URL(".", location.href).href) location.replace(`${{site}}{NOT_FOUND}`);
}};
</script>"""
