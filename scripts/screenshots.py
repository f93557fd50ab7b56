"""Redraw the README's pictures in docs/images, from real tables on a server of its own."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from browser.chromium import PARTY_HOST, PHONE, TV, chromium, device  # noqa: E402
from browser.table_client import MOVE, NAMES, TableClient, press  # noqa: E402
from serving import serve  # noqa: E402

BETS = "red-7 3", "black-2 5", "red-2 4", "black-5 2", "red-10 1", "black-2 8", "red-2 6"
GAP = 16


def picture(page):
    page.wait_for_timeout(500)  # for the cards' pictures, which are fetched once they show
    taken = Image.open(io.BytesIO(page.screenshot())).convert("RGBA")
    page.context.close()
    return taken


def save(image, name, width):
    height = round(image.height * width / image.width)
    smaller = image.resize((width, height), Image.Resampling.LANCZOS)
    smaller.save(ROOT / "docs" / "images" / f"{name}.webp", quality=85)


def side_by_side(images):
    width, height = images[0].size
    row = Image.new("RGBA", (len(images) * (width + GAP) - GAP, height))
    for place, image in enumerate(images):
        row.paste(image, (place * (width + GAP), 0))
    return row


def race(server, page):
    table = TableClient(server, "minoru", NAMES[:8], steps=[3, 4, 3, 5, 6]).start()
    table.big_screen(page)
    for number, (seat, bet) in enumerate(zip(table.to_act, BETS, strict=True)):
        table.play(seat, f"bet {bet}")
        if number % 2:
            table.play(seat, f"bet {bet.partition('-')[0]} 2")
        table.play(seat, "done")
    for _ in range(240):
        if page.locator(".steps .made").count() >= 3:
            return page
        for seat in range(len(table.tokens)):
            table.state(seat)  # or they would be shown as away
        page.wait_for_timeout(500)
    raise TimeoutError("The race did not get under way.")


def slip(server, page):
    table = TableClient(server, "minoru", NAMES[:5]).start()
    mine, *others = table.to_act
    for seat, bet in zip(others, BETS[1:], strict=False):
        table.play(seat, f"bet {bet}")
    table.seat(page, mine)
    press(page, "Ruby, pays 7 to 1")
    press(page, "Red, pays 1 to 1")
    return page


def auction(server, page):
    table = TableClient(server, "speculant", NAMES[:4], speculator=False).start()
    for move in ("turn", "keep") * 5 + ("turn", "offer", "bid 7"):
        table.play(table.to_act[0], move)
    table.seat(page, table.to_act[0]).locator(MOVE).first.wait_for()
    return page


def first_move(server, page, game, names):
    table = TableClient(server, game, names).start()
    table.seat(page, table.to_act[0]).locator(MOVE).first.wait_for()
    return page


def comet_in_a_run(server, page, names):
    """Deals until the leader can lay 8♦ and 9♦, and the other player has the 10♦."""
    while True:
        table = TableClient(server, "manille", names).start()
        [leader] = table.to_act
        held = set(table.state(leader)["legal"])
        if held & {"play 8D", "play 9D", "play 10D"} == {"play 8D", "play 9D"}:
            break
    table.seat(page, 1 - leader)
    table.play(leader, "play 8D")
    table.play(leader, "play 9D")
    page.locator(MOVE).first.wait_for()
    return page


def main():
    public = "--public-url", f"http://{PARTY_HOST}"
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder), *public, speed=0.5) as server,
        chromium() as browser,
    ):

        def screen(size, locale="en"):
            scale = 2 if size == PHONE else 1
            more = {"locale": locale, "reduced_motion": "reduce", "device_scale_factor": scale}
            return device(browser, size, **more)

        home = screen(TV)
        home.goto(server.url)
        home.locator(".game").first.wait_for()
        save(picture(home), "home", 1280)
        lobby = TableClient(server, "speculant", NAMES[:6]).big_screen(screen(TV))
        save(picture(lobby), "lobby", 1280)
        save(picture(race(server, screen(TV))), "minoru", 1280)
        phones = [
            picture(slip(server, screen(PHONE))),
            picture(auction(server, screen(PHONE))),
            picture(first_move(server, screen(PHONE), "bone-ace", NAMES[:4])),
            picture(comet_in_a_run(server, screen(PHONE, "ru"), ("Анна", "Борис"))),
        ]
        save(side_by_side(phones), "phones", 1600)


if __name__ == "__main__":
    main()
