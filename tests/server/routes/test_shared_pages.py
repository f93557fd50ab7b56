"""What a search engine, a messenger or a browser without scripts gets from a link."""

import base64
import io
import re
import zlib
from html.parser import HTMLParser

import pytest
from in_process import app_in
from PIL import Image
from support import ROOT

from gamester.catalogue import all_games
from gamester.rulebook import rule_page
from gamester.server.network import Network
from gamester.site.builder.pages import entry_files, prebuilt_pages
from gamester.web.query import setup_from_query
from gamester.web.replay.links import MOST_LINK_CHARACTERS
from gamester.words import words_in

RECORD = (ROOT / "examples" / "comet.toml").read_bytes()


class Document(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.head, self.title, self.text, self._inside = {}, "", "", []
        self.feed(page if isinstance(page, str) else page.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "link" and given["rel"] in ("canonical", "alternate"):
            self.head[given.get("hreflang", "canonical")] = given["href"]
        elif tag == "meta":
            self.head[given.get("property", given.get("name"))] = given.get("content")
        elif tag in ("script", "title", "small"):
            self._inside.append(tag)

    def handle_endtag(self, tag):
        if self._inside[-1:] == [tag]:
            self._inside.pop()

    def handle_data(self, data):
        if self._inside == ["title"]:
            self.title += data
        elif not self._inside:
            self.text += "".join(data.split())


@pytest.mark.parametrize(("language", "start"), [("en", ""), ("ru", "/ru")])
@pytest.mark.parametrize("game", all_games())
def test_a_rule_page_has_every_passage_and_a_picture_of_its_own(app, game, language, start):
    page = Document(app.http.get(f"{start}/rules/{game}"))
    rules = rule_page(setup_from_query(all_games()[game], {}), words_in(language)).for_paper()
    for passage in rules.rules + rules.common + rules.chances + rules.history:
        for paragraph in passage.paragraphs:
            assert "".join(paragraph.text.split()) in page.text
    assert page.title.startswith(rules.title)
    assert page.head["description"] == page.head["og:description"] == rules.line
    assert page.head["canonical"] == f"{app.http.base_url}{start}/rules/{game}"

    assert page.head["og:image"].endswith(f"/{game}.jpg")
    picture = app.http.get(page.head["og:image"]).content
    assert Image.open(io.BytesIO(picture)).size == (1200, 630)
    assert len(picture) < 60_000


def test_addresses_are_public_ones_and_keep_the_rules(tmp_path):
    with app_in(tmp_path, Network(8000, public_url="https://example.org/games")) as app:
        page = Document(app.http.get("/games/rules/Comet?lang=ru&utm_source=x&ante=3&players=5"))
    assert page.head["en"] == "https://example.org/games/rules/comet?players=5&ante=3"
    assert page.head["ru"] == "https://example.org/games/ru/rules/comet?players=5&ante=3"
    assert page.head["canonical"] == page.head["og:url"] == page.head["ru"]
    assert page.head["og:image"] == "https://example.org/games/static/previews/comet.jpg"


@pytest.mark.parametrize(
    ("public_url", "lan", "reached_at", "links_begin"),
    [
        ("https://example.org/games", None, "127.0.0.1", "https://example.org/games"),
        (None, "192.168.1.5", "127.0.0.1", "http://192.168.1.5:8000"),
        (None, "192.168.1.5", "localhost", "http://192.168.1.5:8000"),
        (None, "192.168.1.5", "192.168.1.6", ""),  # which evidently works
        (None, None, "127.0.0.1", ""),
    ],
)
def test_a_page_is_told_the_guests_address(tmp_path, public_url, lan, reached_at, links_begin):
    network = Network(8000, public_url)
    network.address = lan
    with app_in(tmp_path, network) as app:
        page = app.http.get(f"{network.prefix}/replay", headers={"host": f"{reached_at}:8000"})
        later = app.http.get(f"{network.prefix}/ui/network", headers=page.request.headers)
    assert later.json() == {"guest_address": links_begin}
    assert re.search(r'"guestAddress": ?"(.*?)"', page.text)[1] == links_begin


def test_the_russian_address_is_russian_whatever_was_chosen_before(app):
    assert Document(app.http.get("/rules?lang=en")).title == "Rules · Gamester"
    assert Document(app.http.get("/ru/rules")).title == "Правила · Gamester"
    assert Document(app.http.get("/study")).title != "The study · Gamester"


def test_every_page_has_a_title_of_its_own(app):
    paths = "/", "/rules", "/rules/minoru", "/rules/minoru/handout", "/rules/minoru/track"
    paths += "/learn", "/learn/comet", "/study", "/replay"
    assert len({Document(app.http.get(path)).title for path in paths} - {"Gamester"}) == len(paths)


def test_a_mistake_in_a_link_stays_text(app):
    response = app.http.get("/rules/comet?reading=<b>x")
    assert "<b>x" in Document(response).text
    assert "<b>x" not in response.text


def as_link(data):
    return base64.b32encode(zlib.compress(data)).rstrip(b"=").lower()


def refusal(app, action, body):
    response = app.http.post(f"/ui/replay/{action}", content=body)
    assert response.status_code == 422
    return response.json()["error"]["message"]


def test_a_link_gives_back_its_record_unless_it_is_damaged(app):
    packed = app.http.post("/ui/replay/pack", content=RECORD).json()["packed"]
    assert packed.isalnum()
    assert app.http.post("/ui/replay/unpack", content=packed).json()["text"] == RECORD.decode()
    changed = packed[:50] + ("a" if packed[50] != "a" else "b") + packed[51:]
    for damaged in *(packed[:-cut] for cut in range(1, 10)), changed, "", "я", as_link(b"\xff"):
        assert "damaged or cut short" in refusal(app, "unpack", damaged)


def test_a_link_has_limits(app):
    assert "over 1 MB" in refusal(app, "unpack", as_link(b"#" * 9_000_000))
    assert "at most 16000" in refusal(app, "unpack", b"a" * (MOST_LINK_CHARACTERS + 8))
    long_record = RECORD + b"# " + " ".join(str(n * n) for n in range(9000)).encode()
    assert "too long for a link" in refusal(app, "pack", long_record)


def test_the_static_sites_pages_link_to_each_other_and_give_public_addresses():
    files = entry_files(prebuilt_pages(), "b1", {}, "https://example.org/games/", None)
    html = files["ru/rules/comet/index.html"].decode()
    head = Document(html).head
    assert head["canonical"] == head["ru"] == "https://example.org/games/ru/rules/comet/"
    assert head["en"] == head["x-default"] == "https://example.org/games/rules/comet/"
    assert head["og:image"] == "https://example.org/games/b1/static/previews/comet.jpg"
    assert html.count('rel="canonical"') == 1
    assert 'href="../../../ru/rules/comet/handout/"' in html
    assert 'href="../../../rules/comet/?lang=en"' in html
