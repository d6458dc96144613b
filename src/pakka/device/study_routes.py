"""The routes of hints, replays, lessons, the score pad and importing."""

from typing import Final

from pakka.device import importing
from pakka.device.call import Routes
from pakka.device.owner import OWNER, TOKEN
from pakka.service import learning, study
from pakka.service.pad_body import PadBody, PadsBody
from pakka.service.wire.learning import BookRequest, TaskMove, TaskRequest
from pakka.service.wire.study import PracticeRequest, ReviewRequest, RoundRequest

STUDY_ROUTES: Final[Routes] = {
    "api/ui/tables/ID/hint": lambda c: study.hint(c.service, c.id, OWNER),
    "api/ui/tables/ID/unseen": lambda c: study.unseen(c.service, c.id, OWNER),
    "api/ui/tables/ID/study": lambda c: study.open_own_table(c.service, c.id, OWNER),
    "api/ui/shares/ID": lambda c: study.open_share(c.service, c.id, OWNER),
    "api/ui/records/open": lambda c: study.open_file(c.service, c.content, c.query["language"]),
    "api/ui/records/round": lambda c: study.replay_round(c.service, c.body(RoundRequest)),
    "api/ui/records/review": lambda c: study.review_match(
        c.service, c.body(ReviewRequest), c.on_progress
    ),
    "api/ui/records/practice": lambda c: study.play_on(c.service, TOKEN, c.body(PracticeRequest)),
    "api/ui/rulebook": lambda c: learning.book(c.body(BookRequest)),
    "api/ui/lessons/ID": lambda c: learning.course(c.id),
    "api/ui/task": lambda c: learning.start_task(c.body(TaskRequest)),
    "api/ui/task/move": lambda c: learning.try_move(c.body(TaskMove)),
    "api/ui/pad": lambda c: learning.score_pad(c.body(PadBody).request()),
    "api/ui/pad/results": lambda c: learning.pad_results(c.service.budget, c.body(PadsBody)),
    "api/ui/import": lambda c: importing.import_match(c.service, c.content),
}
