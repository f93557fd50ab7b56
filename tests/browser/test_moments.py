"""The look of a board on its own: moments, pips, hands and `skip`."""

import tomllib
from pathlib import Path

import pytest
from browser.lone_board import mount_board, new_board
from browser.table_client import pause_clock
from playwright.sync_api import expect
from support import played

from gamester.scene import plain, scene, story
from gamester.words import words_in

CASES = Path(__file__).parents[1] / "rules" / "cases"
NARROW_PHONE = 320, 568
COVERED_CONTROLS = """moment => {
    const a = moment.getBoundingClientRect();
    return [...document.querySelectorAll("button, input")].filter(each => {
        const b = each.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).length;
}"""
MOVING = "document.getAnimations().map(each => each.effect.target.className)"
SHOWN_SHARES = """fan => [...fan.querySelectorAll(".card")]
    .map(card => card.getBoundingClientRect())
    .map((box, n, all) => ((all[n + 1]?.left ?? box.right) - box.left) / box.width)"""


def case(name):
    record = tomllib.loads((CASES / f"{name}.toml").read_text("utf-8"))
    [deal] = record["deal"]
    return record["game"], deal["pack"], deal["moves"], record["players"]


def race_won_by(lane):
    """The highest card of every row falls in this lane."""
    low = [f"{rank}{suit}" for rank in range(2, 9) for suit in "CDHS"]
    pack = []
    for high in "AC", "AD", "AH", "AS", "KC", "KD":
        row = [low.pop() for _ in range(4)]
        pack += [*row[:lane], high, *row[lane:]]
    return "minoru", " ".join([*pack, "..."]), ["Anna: bet red-10 5", "Anna: done", "Boris: done"]


def manille_played_out():
    """The pack in order, which gives everyone a part in the first run."""
    pack = " ".join(f"{rank}{suit}" for suit in "CDHS" for rank in ("A", *range(2, 11), *"JQK"))
    match, moves = played("manille", pack, players=(players := ("Anna", "Boris"))), []
    while match.to_act:
        [seat] = match.to_act
        move = match.legal_moves(seat)[0]
        moves.append(f"{players[seat]}: {move}")
        match.play(seat, move)
    return "manille", pack, moves, players


STICKS = ["Anna: stick", "Boris: stick", "Clara: stick"]
MOMENTS = {
    "opera": case("manille-opera"),
    "hitter": case("one-and-thirty-hitter"),
    "speculator": ("speculant", "KS ...", ["Anna: turn"]),
    "comet": ("comet", "9D ...", ["Anna: play 9D"]),
    "outsider": race_won_by(4),
}
ORDINARY = {
    "a favourite": race_won_by(0),
    "a win with 29": ("one-and-thirty", "KC QC 5C  KH QH 9H  KS QS 2S ...", STICKS),
    "the manille": ("manille", "9D ...", ["Anna: play 9D"]),
    "going out after another's card": manille_played_out(),
    "another king": ("speculant", "KH ...", ["Anna: turn"]),
}


@pytest.fixture(scope="module")
def board_page(server, new_lasting_device):
    page = mount_board(new_lasting_device(), server)
    pause_clock(page)
    return page


@pytest.fixture
def mount(board_page):
    def mounted(size=NARROW_PHONE, reduced_motion="reduce"):
        board_page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        board_page.emulate_media(reduced_motion=reduced_motion)
        board_page.clock.run_for(20_000)  # for the last test's timers
        return new_board(board_page)

    return mounted


def show(page, view, since=0, language="en", **more):
    words = words_in(language)
    props = {"scene": plain(scene(view, words)), "lines": plain(story(view, words, since))}
    delays = {"row": 1000, "hand": 1000}
    page.evaluate(
        "props => board.show(props)",
        {"deal": "1", "reset": not since, "delays": delays} | props | more,
    )


def play_last_move(page, game, pack, moves, players=("Anna", "Boris", "Clara"), seat=0, **more):
    """Gives the view after it."""
    match = played(game, pack, *moves[:-1], players=players)
    show(page, before := match.view(seat), **more)
    match.play(*moves[-1].split(": "))
    show(page, match.view(seat), len(before.events), **more)
    return match.view(seat)


def run_to_moment(page):
    while page.evaluate("board.animating && !document.querySelector('.moment')"):
        page.clock.run_for(500)
    return page.locator(".moment")


@pytest.mark.parametrize("name", MOMENTS)
def test_a_moment_is_shown_once_clear_of_the_controls(mount, name):
    page = mount()
    view = play_last_move(page, *MOMENTS[name])
    moment = run_to_moment(page)
    assert moment.get_attribute("class") == f"moment {name}"
    assert moment.evaluate(COVERED_CONTROLS) == 0
    expect(moment).to_have_css("pointer-events", "none")
    assert max(map(len, page.evaluate("sounds"))) > 5  # no other sound has so many notes
    # Under reduced motion it stands still, and can be seen.
    assert page.evaluate("document.getAnimations().length") == 0
    expect(moment).to_have_css("opacity", "1")
    expect(moment.locator(".moment-ribbon")).to_be_in_viewport(ratio=1)
    page.clock.run_for(3000)
    assert moment.count() == 0

    sounds = page.evaluate("sounds.length")
    show(page, view)
    assert (run_to_moment(page).count(), page.evaluate("sounds.length")) == (0, sounds)


def test_ordinary_deals_have_no_moment(mount):
    page = mount()
    for name, deal in ORDINARY.items():
        play_last_move(page, *deal)
        assert run_to_moment(page).count() == 0, name


@pytest.mark.parametrize("name", ["outsider", "hitter"])
@pytest.mark.parametrize("during", ["playback", "moment"])
def test_skip_ends_in_the_final_frame(mount, name, during):
    page = mount(reduced_motion="no-preference")
    view = play_last_move(page, *MOMENTS[name])
    if during == "moment":
        run_to_moment(page)
    assert page.evaluate(f"[board.skip(), {MOVING}]") == [True, []]
    told = [line.spoken for line in story(view, words_in("en"), 0)]
    assert page.locator("#announcements p").last.text_content() == told[-1]
    skipped = page.locator(".table").inner_text()
    assert page.locator(".bill").count() == 1
    page.clock.run_for(20_000)
    assert page.evaluate("[board.skip(), settled]") == [False, 1]
    show(page, view)
    assert page.locator(".table").inner_text() == skipped


def test_large_number_cards_have_their_pips_and_small_ones_have_one(server, new_device):
    page = mount_board(new_device((390, 844)), server)
    show(page, played("manille", "2C 3C 4C ...").view(0))
    page.evaluate("""async () => {
        const { card } = await importStatic("art/cards.js");
        const { render } = await importStatic("lib/dom.js");
        const names = [2, 3, 4, 5, 6, 7, 8, 9, 10].map(rank => `${rank}H`);
        render(document.body, names.map(name => card({ name, text: name, spoken: name })));
    }""")
    for width, expected in ("60px", list(range(2, 11))), ("30px", [1] * 9):
        page.evaluate("width => document.body.style.setProperty('--card', width)", width)
        pips = [
            card.locator(".small-face:visible > .pip, .full-face:visible .pips .pip").count()
            for card in page.locator(".card").all()
        ]
        assert pips == expected


def long_hand():
    """Anna draws to a Hitter of twelve cards."""
    pack = "AC AD AH  KH QH 9H  KS QS 2S ... AS 2C 2D 2H 3C 3D 3H 4C 8D"
    return played("one-and-thirty", pack, *["Anna: draw"] * 9)


def test_every_card_of_a_long_hand_shows_its_index(mount):
    page, match = mount(), long_hand()
    show(page, match.view(0))
    assert min(page.locator(".hand .fan").evaluate(SHOWN_SHARES)) > 0.43
    faces = [card.locator(".face").is_visible() for card in page.locator(".hand .card").all()]
    assert faces == [False] * 11 + [True]  # only the last is wholly seen
    for move in STICKS:
        match.play(*move.split(": "))
    show(page, match.view(1))
    assert min(page.locator(".seat", has_text="Anna").locator(".fan").evaluate(SHOWN_SHARES)) > 0.43


@pytest.mark.parametrize("width", [320, 390])
def test_a_hitter_is_named_on_one_line(mount, width):
    page = mount((width, 844))
    show(page, long_hand().view(0))
    verdict = page.locator(".spotlight .total span")
    expect(verdict).to_have_text("a Hitter!")
    assert verdict.evaluate("""span => {
        const range = new Range();
        range.selectNodeContents(span);
        return range.getClientRects().length;
    }""") == 1  # fmt: skip


def test_a_nameplate_changes_its_ink_and_its_ground_together(mount):
    page = mount((960, 540), reduced_motion="no-preference")
    show(page, played("one-and-thirty", "KC ...").view(None))
    page.locator(".awaited").wait_for()
    show(page, played("one-and-thirty", "KC ...", "Anna: stick").view(None))
    assert not page.locator(".nameplate").evaluate_all("all => all.flatMap(e => e.getAnimations())")
