"""A record of format 1 is read for good. These files are never to be edited."""

import json
from dataclasses import asdict, astuple

import pytest

import pakka
from tests.promises.frozen import without_later_options
from tests.records.samples import RASSI, RISTIKLAPPI


def test_the_frozen_ristiklappi_match_ends_as_it_did():
    match = pakka.load(RISTIKLAPPI)
    assert [astuple(result) for result in match.results] == [
        ((109, 11), (True, True), ("win", "respectable_loss")),
        ((50, 70), (True, True), ("respectable_loss", "win")),
        ((49, 71), (True, True), ("respectable_loss", "win")),
    ]
    assert (match.scores, match.winners) == ((1, 2, 1, 2), (1, 3))


def test_the_frozen_rassi_match_ends_as_it_did():
    match = pakka.load(RASSI)
    results = [astuple(result) for result in match.results]
    assert results == [(1, "5S", 20), (0, "5S", 5), (2, "5D", 5), (0, "9H", 36)]
    assert (match.scores, match.winners) == ((41, 20, 5), (2,))


@pytest.mark.parametrize("text", [RISTIKLAPPI, RASSI], ids=["ristiklappi", "rassi"])
def test_a_frozen_record_is_written_again_to_the_letter_but_with_every_option(text):
    match = pakka.load(text)
    assert without_later_options(match.dumps()) + "\n" == text
    assert json.loads(match.dumps())["rules"] == asdict(match.view(None).rules)
