import "./lobby.css";
import { startTable } from "../api/server";
import { useGameSetup } from "../api/setup";
import { Changing } from "../Changing";
import { t } from "../i18n";
import { HouseRules } from "../options/HouseRules";
import { Invite } from "../people/Invite";
import { act, type InfoProps, isEmpty, seatedName } from "../people/roles";
import { Switch } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { useSingleAttempt } from "../ui/Toast";
import { LobbySeats } from "./LobbySeats";
import { Welcome } from "./Welcome";

export function Lobby({ info, onChangeRules }: InfoProps & { onChangeRules(): void }) {
  const seated = info.seat !== null;
  return (
    <>
      <div class={info.offers.start || !seated ? "lobby" : "lobby lobby-guest"}>
        {seated ? (
          <section class="lobby-first paper panel stack" aria-labelledby="invite">
            <h2 id="invite">{t("invite.title")}</h2>
            <Invite info={info} />
          </section>
        ) : (
          <Welcome info={info} />
        )}
        <LobbySeats info={info} />
        <section class="lobby-rules paper panel stack" aria-labelledby="house-rules">
          <h2 id="house-rules">{t("rules.here")}</h2>
          <HouseRules info={info} />
          {info.offers.start && (
            <Switch
              label={t("assist.allow")}
              value={info.allows_help}
              onChange={(allowed) => act(info, { type: "allow_help", allowed })}
            />
          )}
          {info.offers.start && (
            <button type="button" class="button" onClick={onChangeRules}>
              <Icon name="sliders" />
              {t("lobby.change")}
            </button>
          )}
        </section>
      </div>
      {seated && <StartBar info={info} />}
    </>
  );
}

function StartBar({ info }: InfoProps) {
  const [run, busy] = useSingleAttempt();
  const deal = () => run(() => startTable(info.id));
  const level = t(`level.${useGameSetup(info.game).default_level}`);
  const count = info.seats.filter(isEmpty).length;
  const readiness = count > 0 ? t("lobby.bots_fill", { count, level }) : t("lobby.ready");
  const name = seatedName(info, info.acting_host) ?? "";
  return (
    <div class="start-bar">
      <p role="status">
        <Changing text={info.offers.start ? readiness : t("lobby.waiting", { name })} />
      </p>
      {info.offers.start && (
        <button type="button" class="button primary" aria-disabled={busy} onClick={deal}>
          {t("start.deal")}
        </button>
      )}
    </div>
  );
}
