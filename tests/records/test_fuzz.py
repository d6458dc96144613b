"""The fuzzer's check, on values that its changes of single bytes seldom reach."""

import json

import pytest

from tests.records.fuzz import check
from tests.records.samples import RASSI

ODD_VALUES = [
    *(None, True, -1, 10**299, 1e308, 0.5, "", " ", "\ud800", "\n{cause}", "9" * 5000),
    *([], [[]], [None], [{}], {}, {"": {}}, {"self": 1}, {"preset": "short"}),
]


def places(value):
    for key in range(len(value)) if isinstance(value, list) else list(value):
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


@pytest.mark.parametrize("odd", ODD_VALUES, ids=lambda odd: ascii(odd)[:20])
def test_any_value_in_any_place_is_refused_in_words_or_survives(odd):
    document = json.loads(RASSI)
    for container, key in list(places(document)):
        kept, container[key] = container[key], odd
        check(json.dumps(document).encode())
        container[key] = kept
