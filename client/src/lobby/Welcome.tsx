import { joinTable } from "../api/server";
import { variantOf } from "../api/setup";
import { t } from "../i18n";
import { type InfoProps, seatedName } from "../people/roles";
import { NameForm } from "../ui/NameForm";

/** What someone who has followed an invite sees first. Only their own tap takes a seat. */
export function Welcome({ info }: InfoProps) {
  const name = seatedName(info, info.host);
  return (
    <section class="lobby-first paper panel stack" aria-labelledby="welcome">
      <h2 id="welcome">{name ? t("lobby.invited", { name }) : t("lobby.welcome")}</h2>
      <p>{t(`game.${variantOf(info)}.about`)}</p>
      {info.offers.join ? (
        <NameForm verb={t("lobby.sit")} onName={(own) => joinTable(info.id, own)} />
      ) : (
        !info.removed && (
          <p class="caution">{t(info.closed ? "error.no_newcomers" : "lobby.full")}</p>
        )
      )}
    </section>
  );
}
