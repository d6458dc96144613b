import "./borrowed.css";
import { handBack, lentTables, releaseTables } from "../api/borrowing";
import { isRefusal } from "../api/http";
import { server } from "../api/server";
import { t } from "../i18n";
import { shownName } from "../names";
import { useObserved } from "../observable";
import { borrower } from "../preferences";
import { go, personalRoute } from "../routes";
import { useAsync } from "../ui/useAsync";

/** Stays above every page of a borrowed tab. */
export function BorrowedBar() {
  const name = useObserved(borrower)?.name;
  if (name === undefined) return null;
  return (
    <aside class="borrowed" aria-label={t("device.borrow")}>
      <p>{t("device.playing_as", { name: shownName(name) })}</p>
      <button type="button" class="button" onClick={handBack}>
        {t("device.hand_back")}
      </button>
    </aside>
  );
}

/** The seats that release 1.0 lent at single tables: at any, or only at `table`. */
export function LentSeats({ table }: { table?: string }) {
  const lent = Object.entries(useObserved(lentTables)).filter(([id]) => id === (table ?? id));
  const lastTables = new Map(lent.map(([id, token]) => [token, id]));
  if (borrower.get()) return null;
  return (
    <>
      {[...lastTables].map(([token, id]) => (
        <LentSeat key={token} token={token} table={id} />
      ))}
    </>
  );
}

/** Null for a token that is this browser's own, or that no longer works. */
async function ownerOf(token: string) {
  try {
    const { relation, name } = await server.call("link", { link: token });
    if (relation !== "same") return name ?? t("name.default");
  } catch (error) {
    if (!isRefusal(error, "bad_link", "old_link")) throw error;
  }
  releaseTables(token);
  return null;
}

function LentSeat({ token, table }: { token: string; table: string }) {
  const name = useAsync(() => ownerOf(token)).value;
  if (!name) return null;
  return (
    <div class="lent-seat paper panel stack">
      <p>{t("device.lent_seat", { name: shownName(name) })}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={() => go(personalRoute(table, token))}>
          {t("device.open_seat")}
        </button>
        <button type="button" class="button" onClick={() => releaseTables(token)}>
          {t("device.hand_back")}
        </button>
      </div>
    </div>
  );
}
