"""What has been said at a table, and the news of who came and went."""

from dataclasses import dataclass
from typing import NamedTuple

from pakka.service.limits import CHAT_SHOWN, Reaction, visible_form
from pakka.service.tables import entries as e
from pakka.service.tables.roster import Roster


@dataclass(frozen=True, slots=True)
class ChatLine:
    """A line of the chat, or news of the table. It keeps the label that it was said under."""

    id: int  # rises
    member: int | None  # null for news
    name: str
    number: int | None = None  # among those who then had the same name, by arrival
    watching: bool = False
    text: str | None = None
    reaction: Reaction | None = None
    news: e.News | None = None


class Chat(NamedTuple):
    lines: tuple[ChatLine, ...] = ()  # the latest
    said: int = 0  # how many lines people have said in all
    removed: tuple[int, ...] = ()  # the members whose lines were removed with them

    def apply(self, entry: e.ChatEntry, seq: int, roster: Roster) -> "Chat":
        match entry:
            case e.Said():
                line, said = _said(entry, seq, roster), self.said + 1
            case e.Announced(news, name):
                line, said = ChatLine(seq, None, name, news=news), self.said
            case e.ChatRemoved(member):
                kept = tuple(line for line in self.lines if line.member != member)
                return Chat(kept, self.said, (*self.removed, member))
        return Chat((*self.lines, line)[-CHAT_SHOWN:], said, self.removed)


def _said(entry: e.Said, seq: int, roster: Roster) -> ChatLine:
    member = roster.members[entry.member]
    watching, name = roster.seat_of(member.person) is None, visible_form(member.name)
    group = roster.watchers() if watching else roster.players()
    namesakes = sorted(each.id for each in group if visible_form(each.name) == name)
    number = namesakes.index(member.id) + 1 if len(namesakes) > 1 else None
    return ChatLine(seq, member.id, member.name, number, watching, entry.text, entry.reaction)
