import "./pad.css";
import "./words";
import { useEffect } from "preact/hooks";
import { useSetup } from "../api/setup";
import { loadGamePads } from "../games";
import { t } from "../i18n";
import { StorageNotice } from "../install/StorageNotice";
import { useObserved } from "../observable";
import { PAD, type PageProps } from "../routes";
import type { Pad } from "../storage/pad";
import { loadPads, pads } from "../storage/pads";
import { Icon } from "../ui/Icon";
import { ErrorPage, Page, Waiting } from "../ui/Page";
import { useOnReturn } from "../ui/useOnReturn";
import type { GameSetup } from "../wire";
import { BlankPad, OpenPad } from "./OpenPad";
import { PastMatches } from "./PastMatches";

/** The games' pads are downloaded with the page, so that opening one needs no more code. */
export async function loadPadPage() {
  const gamePads = await loadGamePads();
  return function PadPage({ parts: [name, part, id] }: PageProps) {
    const games = useSetup().games.filter((game) => gamePads.has(game.name));
    const all = usePads();
    if (!all) return <Waiting />;
    if (!name) return <PadList games={games} all={all} />;
    const [game, gamePad] = [games.find((each) => each.name === name), gamePads.get(name)];
    if (!game || !gamePad) return <ErrorPage text={t("page.unknown")} />;
    const own = all.filter((pad) => pad.game === name);
    if (part === "past" && !id) return <PastMatches game={name} pads={own} />;
    const pad = own.find((each) => (id ? each.id === id : each.onPad));
    if (pad) return <OpenPad key={pad.id + id} {...{ game, gamePad, pad }} fromTally={!!id} />;
    return id ? <ErrorPage text={t("pad.gone")} /> : <BlankPad key={name} game={game} />;
  };
}

/** A tab in the background may have missed the news of another, so it reads them again. */
function usePads() {
  useEffect(() => {
    loadPads();
  }, []);
  useOnReturn(loadPads);
  return useObserved(pads);
}

function PadList({ games, all }: { games: GameSetup[]; all: Pad[] }) {
  function state(name: string) {
    const pad = all.find(({ game, onPad }) => onPad && game === name);
    return pad ? t("pad.rounds", { count: pad.rounds.length }) : t("pad.new");
  }
  return (
    <Page title={t("pad.title")}>
      <div class="column">
        <p class="paper panel pad-about">{t("pad.about")}</p>
        {games.map(({ name }) => (
          <div key={name} class="pad-game">
            <a class="wide-link cloth" href={`${PAD}/${name}`}>
              <span>
                <b>{t(`game.${name}`)}</b>
                <small translate={false}>{state(name)}</small>
              </span>
              <Icon name="next" />
            </a>
            {all.some(({ game, rounds }) => game === name && rounds.length > 0) && (
              <a
                class="button"
                href={`${PAD}/${name}/past`}
                aria-label={t("pad.past_of", { game: t(`game.${name}`) })}
              >
                {t("pad.tally")}
              </a>
            )}
          </div>
        ))}
        <StorageNotice />
      </div>
    </Page>
  );
}
