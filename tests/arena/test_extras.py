import re
import tomllib
from pathlib import Path

from pakka.engine.extras import EXTRAS


def test_the_packages_to_install_are_those_that_the_extras_declare():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    declared = {
        extra: {re.split("[<=>; ]", requirement)[0] for requirement in requirements}
        for extra, requirements in project["project"]["optional-dependencies"].items()
    }
    assert declared == {
        extra: {package.strip('"') for package in packages.values()}
        for extra, packages in EXTRAS.items()
    }
