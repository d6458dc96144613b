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

KEEP_A_LIVE_RANK = Task(
    "discard",
    dealer=0,
    moves="""7C 7D 9D AD  9H 8S 5C 6D  QC 2H QD 9S  7S 2D AC 3C  QH 8H 8C 6C  4C KD 4D 4H
             8D 4S AS 6H  AH KC 10H 9C  5D 10C 7H 5H  6S 10S KS 5S  3S KH 2C 3D  10D 2S 3H""",
    hands=("JD QS", "JH", "JS", "JC"),
    answers=(
        MoveKind("queen", "QS", "* * * *", right=True),
        MoveKind("jack", "JD", "* * * *"),
    ),
)

LEAD_THE_LAST_KING = Task(
    "lead",
    dealer=2,
    moves="""7H 7S 6D AD  8C JD 3D QS  5C 4C 2H 6C  2S stock:QD 8H stock:7D
             2D stock:KH JS stock:8S  5D stock:9C QH stock:6H  QC stock:5S stock:JC stock:6S
             5H JH stock:10C stock:3S  3H 8D 7C KS  3C 4S KD 4H""",
    hands=("9S KC AS", "10D 10S AH", "2C 4D 9D", "9H 10H AC"),
    answers=(
        MoveKind("king", "KC", "10D 2C 9H", right=True),
        MoveKind("nine", "9S", "10D 9D 9H"),
        MoveKind("ace", "AS", "AH 2C 10H"),
    ),
)

TAKE_AN_EMPTY_TRICK = Task(
    "empty",
    dealer=0,
    moves="AD 4H 8S 8H  AC stock:5S 10S stock:9S  6H 3D 2H",
    hands=("6D 7D JH KD KH",),
    top="4C",
    answers=(
        MoveKind("matched", "6D", right=True),
        MoveKind("passed", "7D JH KD KH"),
        MoveKind("stock", "stock"),
    ),
)
MATCH_OVER_PARTNER = Task(
    "partner",
    dealer=3,
    moves="""2C 2H 2S 7S  4H JD 3D 8H  4C 5S 8S 6D  4D 9C stock:7H 6S  6C 6H QS AD  8D 8C 3C AC
             7C 7D 2D AS  stock:JH JS 4S 10C  AH 9H KC KD  9S KH 5C 9D  JC 3S 3H KS  QD QH 5D""",
    hands=("5H QC", "10D", "10S", "10H"),
    answers=(
        MoveKind("matched", "QC", "* * * *", right=True),
        MoveKind("passed", "5H", "* * * *"),
    ),
)

RICH_TRICK = Task(
    "rich",
    dealer=3,
    moves="""8C 4H 8D 8H  9C 10C 2H 9D  4S 5H 3C 4C  2D 10S 7C 2C  5C JS 3D 5S  JC 3H JD 3S
             AH 10D 10H""",
    hands=("6D 6S 7H 8S 9S",),
    top="AC",
    answers=(MoveKind("stock", "stock", right=True), MoveKind("hand", "6D 6S 7H 8S 9S")),
)
NOTHING_TO_FIND = Task(
    "gone",
    dealer=0,
    moves="""5C QS JS 7C  5H 3H 9H 8C  6C 2H 4S stock:5S  6D JD JC stock:8H  5D 4C QD 2C
             JH 9D stock:AS""",
    hands=("7D 7H QC KC AH",),
    top="10C",
    answers=(
        MoveKind("blank", "7D 7H", right=True),
        MoveKind("gift", "QC KC AH"),
        MoveKind("stock", "stock"),
    ),
)

WITHHOLD_THE_KING = Task(
    "discard",
    dealer=1,
    moves="""4D 4H 4S QC  5S 5D 8S AS  8H QD 2C 7S  2H 9D 3H 3C  3D 3S 6C AD  4C 7D 10S 9S
             5H 5C 8D 10H  6S JS 2S 6D  6H 9H KS 7C  7H 2D AH 8C  JC QS 9C JD  JH 10D AC""",
    hands=("QH KH", "KC", "KD", "10C"),
    answers=(MoveKind("queen", "QH", right=True), MoveKind("king", "KH")),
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
    # Past the rules. These come last, so that a beginner is offered a match before them.
    Lesson("counting", (KEEP_A_LIVE_RANK,), "QC QD QH QS", marked=(3,), labels="1. 2. 3. 4."),
    Lesson("sure_lead", (LEAD_THE_LAST_KING,), "KC 10D AH 9S", marked=(0,)),
    Lesson("when_to_match", (TAKE_AN_EMPTY_TRICK, MATCH_OVER_PARTNER), "6H 3D 2H 6D", marked=(3,)),
    Lesson("stock_odds", (RICH_TRICK, NOTHING_TO_FIND), "AH 10D 10H ?", marked=(3,)),
    Lesson("their_king", (WITHHOLD_THE_KING,), "JH 10D AC KH", marked=(3,)),
)
