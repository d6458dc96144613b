"""The names that `pakka.bot` takes. The bots that need Numba play in tests/training."""

import pytest

import pakka
from pakka.engine import extras


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("exprt", "Did you mean expert"),
        ("ismcts:0", "Write ismcts:N"),
        ("hard:missing.npz", "no such file"),
        ("tests.arena.own_bots:First", "expert, hard:FILE, ismcts:N"),
        (None, "expert, hard:FILE, ismcts:N"),
    ],
)
def test_a_bad_name_is_refused_at_once_and_no_name_imports_code(name, cause):
    with pytest.raises(ValueError, match=cause):
        pakka.bot(name)


@pytest.mark.parametrize("name", ["expert", "ismcts:100"])
def test_a_bot_that_searches_names_the_extra_that_it_lacks(name, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda module: None)
    with pytest.raises(ValueError, match="pip install numba"):
        pakka.bot(name)
