"""The lessons of Ristiklappi. A double space separates one trick from the next."""

from typing import Final

from pakka.coach.lessons import Lesson, MoveKind, Task
from pakka.games.ristiklappi.rules.options import PRESETS

TAKE = Task(
    "take",
    dealer=0,
    moves="7C 4D 10S",
    hands=("3H 7H 9S JD KC AS",),
    top="5C",
    answers=(
        MoveKind("matched", "7H", right=True),
        MoveKind("higher", "9S JD KC AS"),
        MoveKind("lower", "3H"),
        MoveKind("stock", "stock"),
    ),
)
LEAD = Task(
    "lead",
    dealer=3,
    moves="",
    hands=("4H 8C 8D 8S 10D AC", "2C 4S 6D 10C AD", "3D 10H", "2S"),
    top="6H",
    answers=(
        MoveKind("many", "8C 8D 8S", "2C 10H 2S", right=True),
        MoveKind("lone", "4H", "4S 3D 2S"),
        MoveKind("costly", "10D", "10C 3D 2S"),
        MoveKind("costly", "AC", "AD 3D 2S"),
        MoveKind("stock", "stock", "6D 3D 2S"),
    ),
)

GIVE_POINTS = Task(
    "feed",
    dealer=0,
    moves="5C 5H 2D",
    hands=("3S 5S 8H 9C JS AH",),
    top="4C",
    answers=(
        MoveKind("ace", "AH", right=True),
        MoveKind("jack", "JS"),
        MoveKind("blank", "3S 8H 9C"),
        MoveKind("matched", "5S"),
        MoveKind("stock", "stock"),
    ),
)
WITHHOLD_POINTS = Task(
    "starve",
    dealer=0,
    moves="9D 2C 9S",
    hands=("4H 6S 10C JD KH AS",),
    top="10H",
    answers=(
        MoveKind("blank", "4H 6S", right=True),
        MoveKind("gift", "10C JD KH AS"),
        MoveKind("stock", "stock"),
    ),
)

PLAY_THE_STOCK = Task(
    "gamble",
    dealer=0,
    moves="AC 3D 10S",
    hands=("10C 10D 10H JC KD KS",),
    top="AH",
    answers=(MoveKind("stock", "stock", right=True), MoveKind("gift", "10C 10D 10H JC KD KS")),
)

FOURTH_LEAD = Task(
    "fourth",
    dealer=3,
    moves="6C 2D 10H 3S  6D 4C AH 2S  6H 3C 10D 4S",
    hands=("6S 9C 9D JH AS", "2C 8D JC AD", "3D KH", "5S"),
    top="8H",
    answers=(
        MoveKind("pair", "9C 9D", "2C 3D 5S", right=True),
        MoveKind("lone", "JH", "JC 3D 5S"),
        MoveKind("lone", "AS", "AD 3D 5S"),
        MoveKind("stock", "stock", "8D 3D 5S"),
    ),
)

DIRTY_THEM = Task(
    "smear",
    dealer=0,
    moves="AC 4S 10D",
    hands=("2H 6C 7S 9D JH QD",),
    top="3C",
    answers=(
        MoveKind("queen", "QD", right=True),
        MoveKind("other", "2H 6C 7S 9D JH"),
        MoveKind("stock", "stock"),
    ),
)
AVOID_THE_QUEEN = Task(
    "dodge",
    dealer=0,
    moves="8C QH 2S",
    hands=("4D 5S 8H 10C KD AS",),
    top="8D",
    answers=(
        MoveKind("blank", "4D 5S", right=True),
        MoveKind("matched", "8H"),
        MoveKind("gift", "10C KD AS"),
        MoveKind("stock", "stock"),
    ),
)

_DIRTIED = "4C QS 2D 3D  5C 5D 2H 3H  9C 9D 2S"
SAVE_THE_KING = Task(
    "save",
    dealer=3,
    moves=_DIRTIED,
    hands=("6H 7S 8D 10S KH",),
    top="4H",
    answers=(
        MoveKind("ten", "10S", right=True),
        MoveKind("king", "KH"),
        MoveKind("blank", "6H 7S 8D"),
        MoveKind("stock", "stock"),
    ),
)
CLEAN_WITH_KING = Task(
    "wash",
    dealer=3,
    moves=f"""{_DIRTIED} 10S  AC 4D 10H 3C  6C 6D 2C 10D  7C 7D 3S AD  JC JD 4H 4S  5H 6S JH 9H
              8C 8H 5S""",
    hands=("6H 7S 9S KH AS",),
    answers=(
        MoveKind("king", "KH", right=True),
        MoveKind("ace", "AS"),
        MoveKind("blank", "6H 7S 9S"),
    ),
)

WAIT = Task(
    "wait",
    dealer=0,
    moves="KC KD KH",
    hands=("3H 6S 10C JD KS AS",),
    top="10H",
    answers=(
        MoveKind("blank", "3H 6S", right=True),
        MoveKind("gift", "10C JD AS"),
        MoveKind("stock", "stock"),
    ),
)

_REST = "8C 8D * 3S  7C * 4S 5S"
ESCAPING_LAPPI = Task(
    "escape",
    dealer=0,
    moves="""AC 2C 10C 3C  AD 2D 10D 3D  AH 2H 10H 3H  6C 4C 10S 5C  6D 4D JC 5D  6H 4H JD 5H
             AS 7D KC 8H  6S 7H JH 8S  KH QC 7S 9H  KS QD QS 9S  9C 9D 2S""",
    hands=("JS QH KD", "3S 4S", "5S 8C", "7C 8D"),
    answers=(
        MoveKind("king", "KD", _REST, right=True),
        MoveKind("queen", "QH", _REST),
        MoveKind("jack", "JS", _REST),
    ),
)

HARMLESS_QUEEN = Task(
    "harmless",
    dealer=0,
    options=PRESETS["ristikontra"],
    moves="8C QH 10S",
    hands=("4D 5S 8H 10C KD AS",),
    top="2D",
    answers=(
        MoveKind("matched", "8H", right=True),
        MoveKind("ducked", "4D 5S 10C KD AS"),
        MoveKind("stock", "stock"),
    ),
)

_BASICS = (
    Lesson("matching", (TAKE, LEAD), "7C 7H AS 7D", marked=(3,)),
    Lesson("feeding", (GIVE_POINTS, WITHHOLD_POINTS), "AS 10H KC QD JS 9H", labels="11 10 4 3 2 0"),
    Lesson("stock", (PLAY_THE_STOCK,), "AC 3D 10S ?", marked=(3,)),
)

LESSONS: Final = (
    *_BASICS,
    Lesson("lead_limit", (FOURTH_LEAD,), "6C 6D 6H 6S", marked=(0, 1, 2), labels="1. 2. 3. ×"),
    Lesson("queen", (DIRTY_THEM, AVOID_THE_QUEEN), "8H QS 2C 5D", marked=(1,)),
    Lesson("king", (SAVE_THE_KING, CLEAN_WITH_KING), "6D 3S KC JH", marked=(2,)),
    Lesson("fourth_king", (WAIT,), "KC KD KH KS", marked=(0, 1, 2), labels="1. 2. 3. ×"),
    Lesson("losses", (ESCAPING_LAPPI,), "JS QH KD", labels="2 3 4"),
    *(lesson.under("ristikontra", PRESETS["ristikontra"]) for lesson in _BASICS),
    Lesson("ristikontra", (HARMLESS_QUEEN,), "8H QS 2C 5D", marked=(1,), preset="ristikontra"),
)
