import { useLayoutEffect, useState } from "preact/hooks";
import { callEither } from "../api/backends";
import { getGame } from "../games";
import { t } from "../i18n";
import { useChoices } from "../newtable/choices";
import { dailyRoute, leaveFor } from "../routes";
import { RuleBookDialog } from "../rulebook/RuleBook";
import { loadDay } from "../storage/days";
import { aloneWithBots } from "../table/alone";
import { Table } from "../table/Table";
import { IconButton } from "../ui/Icon";
import { FailedPage, Page, Waiting } from "../ui/Page";
import { toast } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";
import { useOnReturn } from "../ui/useOnReturn";
import { useWakeLock } from "../ui/useWakeLock";
import type { Frame, GameSetup } from "../wire";
import { DailySource } from "./DailySource";

interface Props {
  date: string;
  game: GameSetup;
}

export function DailyTable({ date, game }: Props) {
  const { value: source, ...failure } = useAsync(async (): Promise<DailySource | null> => {
    const { moves = "", finished } = (await loadDay(date)).tries[game.name] ?? {};
    if (finished) return null;
    const turn = await callEither("daily", { day: date, game: game.name, moves });
    return new DailySource(date, game.name, turn, catchUp);
  });
  function catchUp() {
    toast(t("daily.moved_on"));
    failure.retry();
  }
  useOnReturn(async () => {
    const day = await loadDay(date).catch(() => null);
    if (day && source?.isOutdated(day)) catchUp();
  });
  useLayoutEffect(() => {
    if (source === null) location.replace(dailyRoute(date));
  }, [source]);
  if (failure.error) return <FailedPage {...failure} />;
  return source ? <Playing {...{ date, game, source }} /> : <Waiting />;
}

function Playing({ date, game, source }: Props & { source: DailySource }) {
  const [{ view }, setShown] = useState(source.turn.frames[0] as Frame);
  const [rulesOpen, setRulesOpen] = useState(false);
  const [{ pace }] = useChoices(game);
  const title = { game: t(`game.${game.name}`), round: view.round, last: source.turn.rounds };
  useWakeLock(view.turn !== null);
  return (
    <Page
      title={t("daily.round", title)}
      back={dailyRoute(date)}
      tools={<IconButton icon="book" label={t("room.rules")} onClick={() => setRulesOpen(true)} />}
      fitted
    >
      <Table
        game={getGame(game.name)}
        info={{ ...aloneWithBots(view, "hard"), pace }}
        source={source}
        onShown={setShown}
        resultActions={
          <button type="button" class="button primary" onClick={() => leaveFor(dailyRoute(date))}>
            {t("daily.see_result")}
          </button>
        }
      />
      {rulesOpen && (
        <RuleBookDialog game={game.name} rules={{}} onClose={() => setRulesOpen(false)} />
      )}
    </Page>
  );
}
