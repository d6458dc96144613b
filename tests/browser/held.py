"""Keeping a page's moves from reaching the server, by socket or by POST, until they are let go."""

_HOLD = """() => {
    const [send, post] = [WebSocket.prototype.send, fetch];
    const released = new Promise(resolve => { window.letGo = resolve; });
    const hold = () => { window.holding = true; return released; };
    WebSocket.prototype.send = async function (text) {
        if ("move" in JSON.parse(text)) await hold();
        if (this.readyState === WebSocket.OPEN) send.call(this, text);
    };
    window.fetch = async (path, options) => {
        if (path.endsWith("/move")) await hold();
        return post(path, options);
    };
}"""


class HeldMoves:
    def __init__(self, page):
        self._page = page
        page.evaluate(_HOLD)

    def wait_for_one(self):
        self._page.wait_for_function("() => window.holding")

    def let_go(self):
        self._page.evaluate("letGo()")
