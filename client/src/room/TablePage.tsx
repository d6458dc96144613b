import { gameTitle, hasPart } from "../api/setup";
import "./room.css";
import { useLayoutEffect, useState } from "preact/hooks";
import type { OpenTable } from "../api/backend";
import { backendOf } from "../api/backends";
import { isRefusal } from "../api/http";
import { LiveTable } from "../api/LiveTable";
import { getGame, hasGame } from "../games";
import { t } from "../i18n";
import { Lobby } from "../lobby/Lobby";
import { useObserved } from "../observable";
import { hasOtherPeople } from "../people/roles";
import type { PageProps } from "../routes";
import { HOME, leaveFor } from "../routes";
import { classes } from "../table/classes";
import { Table } from "../table/Table";
import { useSize } from "../table/useSize";
import { DeleteButton } from "../ui/DeleteMatch";
import { IconButton } from "../ui/Icon";
import { ErrorPage, Page, Waiting } from "../ui/Page";
import { useAsync } from "../ui/useAsync";
import { useWakeLock } from "../ui/useWakeLock";
import type { Frame } from "../wire";
import { useTurnAlert } from "./alerts";
import { ChatDialog } from "./ChatDialog";
import { ChatBanner } from "./ChatLines";
import type { TableDialog } from "./dialogs";
import { HandoverCover, useHandover } from "./Handover";
import { MenuDialog } from "./MenuDialog";
import { Notices } from "./Notices";
import { Paused } from "./Paused";
import { PeopleDialog } from "./PeopleDialog";
import { usePractice } from "./practice";
import { RecordButton, ResultActions } from "./ResultActions";
import { ChangeRulesDialog, RulesDialog } from "./RulesDialog";
import { AfterRound } from "./StudyLinks";
import { standInNotice } from "./standIn";
import { UndoRequest } from "./UndoRequest";
import { useChat } from "./useChat";

export function TablePage({ parts: [id = ""] }: PageProps) {
  const find = async () => new LiveTable(id, await backendOf(id));
  const live = useAsync(find, id).value;
  return live?.id === id ? <Followed key={id} live={live} /> : <Waiting />;
}

function Followed({ live }: { live: LiveTable }) {
  const { id, backend } = live;
  const info = useObserved(live.info);
  const failure = useObserved(live.failure);
  // A table that cannot be shown is disconnected, or its player would count as present.
  const showable = !info || hasGame(info.game);
  useLayoutEffect(() => (showable ? live.open() : undefined), [live, showable]);
  if (!showable) return <ErrorPage text={t("page.unknown")} />;
  if (!id || isRefusal(failure, "no_table"))
    return <ErrorPage text={t(backend.can.share ? "room.gone" : "delete.gone")} />;
  if (isRefusal(failure, "table_damaged")) {
    return (
      <ErrorPage text={t("error.table_damaged")}>
        <RecordButton backend={backend} table={id} class="button" />
        {!backend.can.share && (
          <DeleteButton backend={backend} table={id} onDeleted={() => leaveFor(HOME)} />
        )}
      </ErrorPage>
    );
  }
  if (info) return <Room live={live} info={info} />;
  return <Waiting text={failure === "lost" ? t("link.lost") : failure?.message} />;
}

function Room({ live, info }: { live: LiveTable; info: OpenTable }) {
  const [OpenDialog, setDialog] = useState<TableDialog | null>(null);
  const open = (dialog: TableDialog | null) => setDialog(() => dialog);
  const [shown, setShown] = useState<Frame | null>(null);
  const deadline = useObserved(live.deadline);
  const latest = useObserved(live.latest);
  const view = latest?.view;
  const handover = useHandover(live, info);
  const failure = useObserved(live.failure);
  const [notices, noticesSize] = useSize();
  const ownTurn = useTurnAlert(live, info, shown);
  const chat = useChat(info, OpenDialog === ChatDialog);
  const practice = usePractice(live, info, shown, open);
  useWakeLock(info.status === "playing" && !info.paused);

  const game = gameTitle(info);
  const inLobby = info.status === "lobby";
  // Once a round has been finished, there is something to review and replay.
  const replayable = !!view?.previous;
  const notice = failure ? null : standInNotice(info, view?.turn ?? null);
  const isWaiting = info.status === "playing" && !info.paused && shown?.ply === latest?.ply;
  const isCovered = isWaiting && !!shown?.handover && (info.seat === null || handover.isSwitching);
  function onShown(frame: Frame) {
    setShown(frame);
    handover.onShown(frame);
  }
  const tools = (
    <>
      {info.seat === null && !inLobby && !info.one_device && (
        <IconButton icon="people" label={t("people.title")} onClick={() => open(PeopleDialog)} />
      )}
      {practice.buttons}
      {hasPart(info.game, "rulebook") && (
        <IconButton icon="book" label={t("room.rules")} onClick={() => open(RulesDialog)} />
      )}
      {(hasOtherPeople(info) || (info.chat.length > 0 && !info.one_device)) && (
        <IconButton
          icon="chat"
          label={t("chat.title")}
          count={chat.unread}
          onClick={() => open(ChatDialog)}
        />
      )}
      <IconButton icon="menu" label={t("room.menu")} onClick={() => open(MenuDialog)} />
    </>
  );
  return (
    <Page
      title={game}
      tab={ownTurn ? `● ${t("table.your_turn")} · ${game}` : game}
      tools={tools}
      fitted={!inLobby}
    >
      {inLobby ? (
        <Lobby info={info} onChangeRules={() => open(ChangeRulesDialog)} />
      ) : (
        <div
          key="table"
          class={classes("table-and-cover", { covered: isCovered, settling: handover.ignoresTaps })}
        >
          <div>
            {handover.isSwitching || (
              <Table
                game={getGame(info.game)}
                key={info.seat}
                info={info}
                source={live}
                recap
                unattended={info.seat === null && !info.one_device}
                deadline={deadline}
                bubbles={chat.bubbles}
                resultActions={<ResultActions info={info} replayable={replayable} />}
                advice={practice.advice}
                notice={notice}
                summaryActions={(round) => <AfterRound info={info} round={round} />}
                onShown={onShown}
                top={noticesSize.height}
                cover={
                  info.undo_request ? (
                    <UndoRequest info={info} request={info.undo_request} />
                  ) : (
                    info.paused && <Paused key={info.gathering} info={info} />
                  )
                }
              />
            )}
          </div>
          {isCovered && (
            <HandoverCover key={shown.ply} info={info} frame={shown} onTake={handover.take} />
          )}
        </div>
      )}
      <div ref={notices} class="notices" aria-live="polite">
        <Notices {...{ live, info, open }} standIn={notice} />
      </div>
      <ChatBanner info={info} fresh={chat.fresh} />
      {OpenDialog && (
        <OpenDialog {...{ info, open, replayable }} ply={shown?.ply} close={() => open(null)} />
      )}
    </Page>
  );
}
