"""A board with no live table behind it. The page records what the board tells its listeners."""

from browser.table_client import TableClient

_MOUNT = """async () => {
    const { createBoard } = await importStatic("board/board.js");
    const { lazyBoard } = await importStatic("families/boards.js");
    const { page } = await importStatic("lib/page.js");
    await Promise.all(page.games.map((game) => lazyBoard(game)?.load()));
    const place = document.createElement("div");
    place.style.height = "100vh";
    document.getElementById("page").replaceChildren(place);
    Object.assign(window, { moves: [], sounds: [], settled: 0 });
    window.board = createBoard(place, {
        onMove: (made) => moves.push(...made),
        onSound: (notes) => sounds.push(notes),
        onSettled: () => settled++,
    });
}"""


def mount_board(page, server):
    nothing = {"content_type": "text/javascript", "body": ""}
    page.route("**/table/main.js", lambda route: route.fulfill(**nothing))  # or it would draw too
    page.goto(f"{server.url}/tv/{TableClient(server, 'comet').code}")
    return new_board(page)


def new_board(page):
    """In place of the one that was mounted."""
    page.evaluate(_MOUNT)
    return page
