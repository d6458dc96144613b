"""What has been said at a table, and the news of who came and went."""

from collections.abc import Mapping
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
    speakers: Mapping[int, str] = {}  # the person of each member who has spoken, and may have left

    def apply(self, entry: e.ChatEntry, seq: int, roster: Roster) -> "Chat":
        match entry:
            case e.Said():
                speakers = {**self.speakers, entry.member: roster.members[entry.member].person}
                chat = self._replace(said=self.said + 1, speakers=speakers)
                return chat._with_line(_said(entry, seq, roster))
            case e.Announced(news, name):
                return self._with_line(ChatLine(seq, None, name, news=news))
            case e.ChatRemoved(member):
                kept = tuple(line for line in self.lines if line.member != member)
                return self._replace(lines=kept, removed=(*self.removed, member))

    def _with_line(self, line: ChatLine) -> "Chat":
        return self._replace(lines=(*self.lines, line)[-CHAT_SHOWN:])


def _said(entry: e.Said, seq: int, roster: Roster) -> ChatLine:
    member = roster.members[entry.member]
    watching, name = roster.seat_of(member.person) is None, visible_form(member.name)
    group = roster.watchers() if watching else roster.players()
    namesakes = [each.id for each in group if visible_form(each.name) == name]
    number = namesakes.index(member.id) + 1 if len(namesakes) > 1 else None
    return ChatLine(seq, member.id, member.name, number, watching, entry.text, entry.reaction)
