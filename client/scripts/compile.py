"""Run by Pyodide at each build, so that the bytecode fits its Python.

Compiling at every start would take most of the start's time. This imports all that the device
runs, and writes the bytecode of just those modules: /stdlib.zip and /packages.zip.
"""

import sys
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from py_compile import PycInvalidationMode, compile
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PAKKA, WHEELS, STDLIB = Path("/pakka"), Path("/wheels"), Path("/stdlib")
PARTS_LEFT_OUT = ("terminal", "encoding", "observation", "training")
# These are imported only when they are needed: to read a file, or to log an error.
IMPORTED_LATE = """
    encodings.ascii encodings.cp437 encodings.cp1252 encodings.latin_1 encodings.unicode_escape
    encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
    encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
    charset_normalizer
    _colorize _sitebuiltins ast copy heapq linecache string tokenize traceback warnings
"""


def import_everything() -> None:
    from pakka.engine.registry import GAMES, Part

    for package in ("pakka.service", "pakka.device"):
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    for game in GAMES.values():
        for name in game.parts.keys() - PARTS_LEFT_OUT:
            Part(name).of(game)
    for name in IMPORTED_LATE.split():
        import_module(name)


def write(archive: ZipFile, root: Path, files: set[Path]) -> None:
    """Each file gets the same date, so that the same sources give the same archive."""
    for file in sorted(each for each in files if each.is_relative_to(root) and each.exists()):
        name = file.relative_to(root)
        if file.suffix == ".py":
            # Docstrings and assertions go from Python's own modules, but Pyodide reads its own.
            level = 2 if root == STDLIB and "pyodide" not in name.parts[0] else 0
            unchecked = PycInvalidationMode.UNCHECKED_HASH
            compile(file, "/tmp/compiled", str(name), True, level, unchecked)
            file, name = Path("/tmp/compiled"), name.with_suffix(".pyc")
        archive.writestr(ZipInfo(str(name)), file.read_bytes(), archive.compression, 9)


sys.dont_write_bytecode = True
stock = next(place for place in sys.path if place.endswith(".zip"))
ZipFile(stock).extractall(STDLIB)
sys.path += [str(PAKKA), str(WHEELS)]
import_everything()

paths = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
used = {Path(path.replace(stock, str(STDLIB))) for path in paths if path}
data = {
    file
    for folder in ("engine", "games")
    for file in (PAKKA / "pakka" / folder).rglob("*.*")
    if file.suffix not in (".py", ".pyc")
}
with ZipFile("/stdlib.zip", "w", ZIP_DEFLATED) as archive:
    write(archive, STDLIB, used)
with ZipFile("/packages.zip", "w") as archive:
    write(archive, WHEELS, used)
    write(archive, PAKKA, used | data)
