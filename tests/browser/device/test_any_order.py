"""Two phones score, correct, reseat, play, delete, export, import and erase in a random order.

Each round that is noted gets a card and a multiplier of its own, so two matches with the same
rounds are one match that counts twice.
"""

import json
from itertools import combinations, product
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.device.scorer import NAMES, Scorer
from tests.marks import extended

PEOPLE = [*NAMES, "Aino"]
CARDS = list(product(["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"], "124"))
CHOICES = {"ristiklappi": {"pace": "instant"}}


class Phone(Scorer):
    def __init__(self, browsers, url, random, cards, files):
        super().__init__(browsers, url)
        self.random, self.cards, self.files = random, cards, files
        self.page.evaluate("text => localStorage['pakka.choices'] = text", json.dumps(CHOICES))
        self.page.reload()
        self.ready()

    def pads(self):
        return {pad["id"]: pad for pad in self.stored("pads") if pad["rounds"]}

    def choices_by_table(self):
        """The deal and the owner's own moves, for each match against bots."""
        tables = {}
        for row in self.stored("log"):
            entry = json.loads(row["entry"])
            if entry["type"] == "started" or entry.get("by_bot") is False:
                tables.setdefault(row["table"], []).append(row["entry"])
        return tables

    def own_card(self):
        rank, multiplier = self.cards.pop()
        return {"rank": rank, "multiplier": f"×{multiplier}"}

    def chosen_past_match(self):
        """Its number in the tally, and its id."""
        pads = sorted(self.pads().values(), key=lambda pad: pad["noted"])
        number = self.random.randrange(len(pads))
        return number + 1, pads[number]["id"]

    # Each action gives the id of the one match that it may change, if there is one.

    def score(self):
        self.open_pad()
        if self.dialog.count() or not self.page.locator(".pad-sides button:enabled").count():
            self.reseat()
        still_in = self.page.locator(".pad-sides button:enabled bdi").all_inner_texts()
        self.note(self.random.choice(still_in), **self.own_card())
        return next(pad["id"] for pad in self.pads().values() if pad["onPad"])

    def reseat(self):
        self.open_pad()
        if not self.dialog.count():
            has_rounds = self.page.locator(".pad-rounds").count()
            is_over = self.page.locator(".pad-sides .primary").count()
            self.button("pad.new" if has_rounds and not is_over else "pad.settings").tap()
        self.begin(self.random.sample(PEOPLE, self.random.choice((2, 3))))

    def correct(self):
        if not self.pads():
            return self.score()
        number, pad_id = self.chosen_past_match()
        if (last := len(self.pads()[pad_id]["rounds"])) == 1:
            return self.score()
        self.open_past(number)
        self.button("pad.correct", round=last).tap()
        self.button("pad.remove", self.dialog).tap()
        self.confirm("pad.remove")
        return pad_id

    def delete(self):
        if not self.pads():
            return None
        number, pad_id = self.chosen_past_match()
        self.tally("rassi")
        self.button("pad.forget", number=number).tap()
        self.confirm("pad.remove")
        return pad_id

    def play(self):
        self.go_home()
        if tables := sorted(self.choices_by_table()):
            self.page.goto(f"{self.home}#/t/{self.random.choice(tables)}")
        else:
            self.button("start.play", self.offer("ristiklappi")).tap()
        player = self.in_turn()
        if self.random.random() < 0.2:
            self.from_menu("delete.title")
            self.confirm("delete.verb")
            expect(self.text("start.tagline")).to_be_visible()
        else:
            player.play(self.random.choice(player.choices))
            player.wait()

    def back_up(self):
        self.files.append((self.export(), self.pads(), self.choices_by_table()))

    def restore(self):
        if not self.files:
            return self.back_up()
        file, pads, tables = self.random.choice(self.files[-2:])
        own_pads, own_tables = self.pads(), self.choices_by_table()
        self.bring(file)
        after = self.stored("pads"), self.choices_by_table()
        for moves in [*tables.values(), *own_tables.values()]:
            assert any(each[: len(moves)] == moves for each in after[1].values())
        for pad in [*pads.values(), *own_pads.values()]:
            assert any(is_version_of(each, pad) for each in self.pads().values())
        self.bring(file)
        assert (self.stored("pads"), self.choices_by_table()) == after
        return IMPORTED

    def be_erased(self):
        self.erase()
        self.page.goto(self.home)
        self.page.reload()
        return IMPORTED


IMPORTED = object()
ACTIONS = {
    Phone.score: 7,
    Phone.reseat: 1,
    Phone.correct: 2,
    Phone.delete: 1,
    Phone.play: 3,
    Phone.back_up: 4,
    Phone.restore: 4,
    Phone.be_erased: 0.5,
}


def is_version_of(pad, other):
    """Whether it has the same players, and has or has had just those rounds."""
    had = [play["rounds"][: len(other["rounds"])] for play in (pad, *pad["earlier"])]
    return pad["names"] == other["names"] and other["rounds"] in had


def check_nothing_counts_twice(phone):
    for one, other in combinations(phone.pads().values(), 2):
        assert one["rounds"] != other["rounds"], (one, other)
    for one, other in combinations(phone.choices_by_table().values(), 2):
        assert one[: len(other)] != other[: len(one)]


@pytest.mark.parametrize(
    ("seed", "steps"), [(1, 22), *(extended(seed, 36) for seed in range(2, 12))]
)
def test_no_match_is_rewritten_lost_or_counted_twice(browsers, host, seed, steps):
    random, files = Random(seed), []
    cards = random.sample(CARDS, len(CARDS))
    phones = [Phone(browsers, host.url, random, cards, files) for _ in range(2)]
    for _ in range(steps):
        phone = random.choice(phones)
        (action,) = random.choices(list(ACTIONS), list(ACTIONS.values()))
        print(phones.index(phone), action.__name__)
        before, changed = phone.pads(), action(phone)
        after = phone.pads()
        for pad_id, pad in before.items():
            if changed not in (pad_id, IMPORTED):
                assert after[pad_id] | {"onPad": None} == pad | {"onPad": None}
        check_nothing_counts_twice(phone)

    for source, target in (phones, phones[::-1]):
        target.bring(source.export())
        check_nothing_counts_twice(target)
    assert phones[0].tally("rassi") == phones[1].tally("rassi") != {}
    assert sorted(phones[0].choices_by_table().values()) == sorted(
        phones[1].choices_by_table().values()
    )
