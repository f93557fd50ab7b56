"""Init scripts that slow a page's network by a second."""

# The server hears of a tap late, so its socket says nothing meanwhile.
SLOW_REQUESTS = """{
    const [fetchNow, later] = [fetch, setTimeout];
    window.fetch = (...request) =>
        new Promise(done => later(done, 1000)).then(() => fetchNow(...request));
}"""

# The server acts at once, so its socket tells the page before the reply does.
SLOW_REPLIES = """{
    const [fetchNow, later] = [fetch, setTimeout];
    window.fetch = (...request) =>
        fetchNow(...request).finally(() => new Promise(done => later(done, 1000)));
}"""

SLOW_SOCKETS = """for (const name of ["onmessage", "onclose"]) {
    const { get, set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, name);
    Object.defineProperty(WebSocket.prototype, name, {
        set(listener) {
            const delayed = (event) =>
                setTimeout(() => get.call(this) === delayed && listener(event), 1000);
            set.call(this, listener && delayed);
        },
    });
}"""
