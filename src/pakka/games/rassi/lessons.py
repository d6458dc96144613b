"""The lessons of Rassi. A double space separates one trick from the next."""

from dataclasses import replace
from typing import Final

from pakka.coach.lessons import Lesson, MoveKind, Task
from pakka.games.rassi.rules.options import PRESETS

_ALL_KEEP = "keep " * 4
_NO_SWAPS = _ALL_KEEP * 2
_RISING = "5C 6C 8C 9C  6D 7D 9D 10D  7H 8H 10H JH  8S 9S JS QS"
_FOUR_TRICKS = f"{_NO_SWAPS} {_RISING}"
_TO_THE_END = "* " * 7

BEAT = Task(
    "beat",
    dealer=0,
    moves=f"{_NO_SWAPS} 6C 8D 9S",
    hands=("2H 5C 7S 9H JD KS",),
    answers=(MoveKind("equal", "9H", right=True), MoveKind("higher", "JD KS", right=True)),
)
UNDER = Task(
    "under",
    dealer=0,
    moves=f"{_NO_SWAPS} 8C QD AS",
    hands=("2H 5C 7S 9H JD KS",),
    answers=(MoveKind("lowest", "2H", right=True),),
)

KEEP_LOW = Task(
    "lead",
    dealer=3,
    moves=_FOUR_TRICKS,
    hands=("3C KD", "4D 7C", "5H 10C", "6S JD"),
    answers=(
        MoveKind("king", "KD", _TO_THE_END, right=True),
        MoveKind("three", "3C", "7C 10C JD  * * * *"),
    ),
)

KEEP_ACE = Task(
    "lead",
    dealer=3,
    moves=_FOUR_TRICKS,
    hands=("9H AS", "4D 7C", "5H 8D", "2S 6S"),
    answers=(MoveKind("nine", "9H", _TO_THE_END, right=True), MoveKind("ace", "AS", _TO_THE_END)),
)

FREE = Task(
    "free",
    dealer=3,
    moves="",
    hands=("7C 8D 8S 9C 9H 10D",),
    top="2C 4D 6H JS KC AD",
    answers=(MoveKind("swap", "swap", right=True), MoveKind("keep", "keep")),
)
DOUBLE = Task(
    "double",
    dealer=3,
    moves=_ALL_KEEP,
    hands=("9D 10C 10H JD JS QC",),
    top="2D 3S 6C KH AC AS",
    answers=(MoveKind("swap", "swap", right=True), MoveKind("keep", "keep")),
)
REDOUBLE = Task(
    "redouble",
    dealer=3,
    moves=f"{_ALL_KEEP} swap keep keep keep",
    hands=("2D 3S 6C KH AC AS",),
    top="7D 8H 9S 10S JC QH",
    answers=(MoveKind("keep", "keep", right=True), MoveKind("swap", "swap")),
)

SHOWDOWN = Task(
    "showdown",
    dealer=1,
    options={"players": 2},
    round=18,
    scores=(45, 42),
    moves=f"{_ALL_KEEP} 5C 7C  8D 10D  4H JH  10S KS",
    hands=("6C QD", "3H 9S"),
    answers=(MoveKind("queen", "QD", "* * *", right=True), MoveKind("six", "6C", "* * *")),
)

SHED_ACE = Task(
    "lead",
    dealer=3,
    options=PRESETS["kurkku"],
    moves="JC 2C 2D 2H  QC 3C 3D 3H  QD 4C 4D 4H  KC 5C 5D 5H  KD 6C 6D 6H",
    hands=("4S AS", "6S 7C", "7S 8D", "8S 10S"),
    answers=(MoveKind("ace", "AS", _TO_THE_END, right=True), MoveKind("four", "4S", _TO_THE_END)),
)

PRESS_THE_LOW_HANDS = Task(
    "lead",
    dealer=3,
    moves=f"{_NO_SWAPS} QH 2C 4D 2D  5C 9S 9D 10C  8D QS 5D 6S",
    hands=("3S KD AD", "7D 8C JD", "7C 9H 10S", "6C 6H JC"),
    answers=(MoveKind("high", "KD AD", "* * *", right=True), MoveKind("low", "3S", "* * *")),
)

LEAD_THE_NINE = Task(
    "lead",
    dealer=0,
    moves=f"{_NO_SWAPS} QC QH X2 AD",
    hands=("3H 4S 9D 9H KD", "5S 6D 7D 9C QS", "5H 6C 6S 10H QD", "2H 2S 4H 9S 10S"),
    answers=(
        MoveKind("nine", "9D 9H", right=True),
        MoveKind("king", "KD"),
        MoveKind("low", "3H 4S"),
    ),
)

SPEND_AN_ACE = Task(
    "lead",
    dealer=3,
    moves=f"{_NO_SWAPS} 3D QC AC 5S  9D JH QH KC  9C 9H JC KD",
    hands=("2H AH AS", "4S 7C KS", "3H 4H 7D", "6S 7S 8D"),
    answers=(MoveKind("ace", "AH AS", "* * *", right=True), MoveKind("two", "2H", "* * *")),
)

JUST_ENOUGH = Task(
    "enough",
    dealer=0,
    moves=f"{_NO_SWAPS} 6C 8D 8S",
    hands=("2H 6D 7C 7S 9H AS",),
    answers=(MoveKind("nine", "9H", right=True), MoveKind("ace", "AS")),
)
SHED_THE_TEN = Task(
    "shed",
    dealer=1,
    moves=f"{_NO_SWAPS} 10H QD QH AC  8H JC 2H KH  6D 2D 6C 7D  4H",
    hands=("2S 4D 10S", "3S 5C 5H", "4C 4S 5S", "2C 3H"),
    answers=(MoveKind("ten", "10S", "* *", right=True), MoveKind("four", "4D", "* *")),
)

UNGUARDED = Task(
    "bare",
    dealer=3,
    moves=_ALL_KEEP,
    hands=("5C 7D 8H 9S 10C JD",),
    top="2D 3S 6H QH KH AS",
    answers=(MoveKind("swap", "swap", right=True), MoveKind("keep", "keep")),
)
GUARDED = Task(
    "guarded",
    dealer=3,
    moves=_ALL_KEEP,
    hands=("7C 8D 10H QS KC AD",),
    top="4D 7H 8S 9C 10D JH",
    answers=(MoveKind("keep", "keep", right=True), MoveKind("swap", "swap")),
)

_SEVEN_CARDS = ("2H 4C 5C 7S 9H JD KS",)
BEAT_OF_SEVEN = replace(BEAT, moves="6C 8D 9S", hands=_SEVEN_CARDS)
UNDER_OF_SEVEN = replace(UNDER, moves="8C QD AS", hands=_SEVEN_CARDS)
KEEP_LOW_OF_SEVEN = replace(KEEP_LOW, moves=f"AS 2C 2D 2H  {_RISING}")

BEATING = Lesson("beating", (BEAT, UNDER), "3C 6H 9S QD", marked=(2, 3))
LOW_CARD = Lesson("low_card", (KEEP_LOW,), "2C 7D 10S JH QC KD", labels="2 7 10 11 12 13")

LESSONS: Final = (
    BEATING,
    LOW_CARD,
    Lesson("ace", (KEEP_ACE,), "5H AS 7C X1", marked=(2,), labels="5 1 7 1"),
    Lesson("questions", (FREE, DOUBLE, REDOUBLE), "2C 3H QS KD AC AH"),
    Lesson("going_out", (SHOWDOWN,), "4S 5H", marked=(1,), labels="49 50"),
    BEATING.under("kurkku", PRESETS["kurkku"], BEAT_OF_SEVEN, UNDER_OF_SEVEN),
    LOW_CARD.under("kurkku", PRESETS["kurkku"], KEEP_LOW_OF_SEVEN),
    Lesson("kurkku", (SHED_ACE,), "5H AS 7C KD", marked=(1,), labels="5 14 7 13", preset="kurkku"),
    # Past the rules. These come last, so that a beginner is offered a match before them.
    Lesson("middle_lead", (LEAD_THE_NINE,), "3H 4S 9D KD", marked=(2,)),
    Lesson("reading", (PRESS_THE_LOW_HANDS,), "QH 2C 4D 2D", marked=(1, 2, 3)),
    Lesson("answering", (JUST_ENOUGH, SHED_THE_TEN), "6C 8D 8S 9H", marked=(3,)),
    Lesson("spare_ace", (SPEND_AN_ACE,), "2H AH AS", marked=(1,)),
    Lesson("doubling", (UNGUARDED, GUARDED), "3C 7D 9S QH KC AD", marked=(0, 4, 5)),
)
