"""An init script that delays every reply to `fetch` by a second."""

SLOW_REPLIES = """{
    const [fetchNow, later] = [fetch, setTimeout];
    window.fetch = (...request) =>
        new Promise(done => later(done, 1000)).then(() => fetchNow(...request));
}"""
