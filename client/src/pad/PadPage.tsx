import "./pad.css";
import "./words";
import { useState } from "preact/hooks";
import { useSetup } from "../api/setup";
import { loadGamePads } from "../games";
import type { GamePad } from "../games/game";
import { t } from "../i18n";
import { useObserved } from "../observable";
import { withDefaults } from "../options/rules";
import { leaveFor, PAD, type PageProps } from "../routes";
import { RuleBookDialog } from "../rulebook/RuleBook";
import { Icon, IconButton } from "../ui/Icon";
import { ErrorPage, Page } from "../ui/Page";
import type { GameSetup } from "../wire";
import { PastMatches } from "./PastMatches";
import { ScoreSheet } from "./ScoreSheet";
import { SettingsDialog } from "./SettingsDialog";
import { pads } from "./stored";

/** The games' pads are downloaded with the page, so that opening one needs no more code. */
export async function loadPadPage() {
  const gamePads = await loadGamePads();
  return function PadPage({ parts: [name, part] }: PageProps) {
    const games = useSetup().games.filter((game) => gamePads.has(game.name));
    if (!name) return <PadList games={games} />;
    const [game, gamePad] = [games.find((each) => each.name === name), gamePads.get(name)];
    if (!game || !gamePad) return <ErrorPage text={t("page.unknown")} />;
    if (part === "past") return <PastMatches game={name} />;
    return <OpenPad key={name} game={game} gamePad={gamePad} />;
  };
}

function PadList({ games }: { games: GameSetup[] }) {
  const kept = useObserved(pads);
  return (
    <Page title={t("pad.title")}>
      <div class="column">
        <p class="paper panel pad-about">{t("pad.about")}</p>
        {games.map(({ name }) => (
          <a key={name} class="resume cloth" href={`${PAD}/${name}`}>
            <span>
              <b>{t(`game.${name}`)}</b>
              <small translate={false}>
                {kept[name] ? t("pad.rounds", { count: kept[name].rounds.length }) : t("pad.new")}
              </small>
            </span>
            <Icon name="next" />
          </a>
        ))}
      </div>
    </Page>
  );
}

function OpenPad({ game, gamePad }: { game: GameSetup; gamePad: GamePad }) {
  const pad = useObserved(pads)[game.name];
  const [dialog, open] = useState<"settings" | "rules" | null>(pad ? null : "settings");
  const close = () => open(null);
  const blank = { game: game.name, rules: withDefaults(game), dealer: 0, names: [], rounds: [] };
  const tools = (
    <>
      <IconButton icon="book" label={t("room.rules")} onClick={() => open("rules")} />
      <IconButton icon="sliders" label={t("pad.settings")} onClick={() => open("settings")} />
    </>
  );
  return (
    <Page title={t("pad.of", { game: t(`game.${game.name}`) })} tools={tools}>
      {pad && <ScoreSheet game={gamePad} pad={pad} />}
      {(!pad || dialog === "settings") && (
        <SettingsDialog
          game={game}
          pad={pad ?? blank}
          verb={t(pad ? "ui.save" : "pad.begin")}
          onSaved={close}
          onClose={pad ? close : () => leaveFor(PAD)}
        />
      )}
      {pad && dialog === "rules" && (
        <RuleBookDialog game={game.name} rules={pad.rules} onClose={close} />
      )}
    </Page>
  );
}
