"""Fuzz the record and card parsers. Needs `pip install atheris`.

    mkdir corpus
    python -m tests.records.fuzz corpus tests/records/format1 -max_total_time=60

An input that breaks `check` is saved as `crash-…`. Mend the parser, and add it to test_fuzz.py.
"""

import sys


def check(data):
    """Any bytes are either refused in words, or are a match that survives being saved."""
    import pakka
    from pakka.engine.cards import MOVES
    from pakka.engine.record.notation import parse_move, words
    from pakka.engine.words import LANGUAGES

    text = data.decode("utf-8", "surrogateescape")
    for word in words(text[:200]):
        assert parse_move(word) in (None, *MOVES)
    for source in (data, text):
        try:
            match = pakka.load(source, seed=0)
        except pakka.InvalidRecord as error:
            for language in LANGUAGES:
                message = error.message(language)
                assert len(message.splitlines()) == 1
                assert len(message.encode()) < 600
        else:
            assert pakka.load(match.dumps().encode(), seed=0) == match


if __name__ == "__main__":
    import atheris

    with atheris.instrument_imports(include=["pakka"]):
        import pakka  # noqa: F401 - first imported here, so that it is instrumented

    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
