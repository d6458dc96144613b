"""The app's own Pyodide and packages on an empty page, to run any Python in them."""

import json

_START = """async files => {
    const {loadPyodide} = await import(files["pyodide.mjs"]);
    window.python = await loadPyodide({stdLibURL: files["python_stdlib.zip"]});
    const packages = (await fetch(files["packages.bin"])).body;
    const zip = new Response(packages.pipeThrough(new DecompressionStream("gzip")));
    python.unpackArchive(await zip.arrayBuffer(), "zip");
}"""
_CALL = """([name, argument]) => python.runPython(
    `import json; lambda text: json.dumps(${name}(json.loads(text)))`)(argument)"""


class Runtime:
    def __init__(self, browsers, host):
        (host.root / "empty.html").write_text('<link rel="icon" href="data:,">')
        self._page = browsers.open(f"{host.origin}/empty.html")
        files = {
            file.name: f"/{file.relative_to(host.root).as_posix()}"
            for file in host.site.glob("assets/*/*")
        }
        self._page.evaluate(_START, files)

    def run(self, source: str) -> None:
        self._page.evaluate("source => void python.runPython(source)", source)

    def call(self, function: str, argument):
        """The argument and the result travel as JSON."""
        return json.loads(self._page.evaluate(_CALL, [function, json.dumps(argument)]))
