import { useLayoutEffect } from "preact/hooks";
import { linkTable, ownToken, unlinkToken } from "../api/identity";
import { server } from "../api/server";
import { t } from "../i18n";
import { shownName } from "../names";
import { HISTORY, tableRoute } from "../routes";
import { FailedPage, MessagePage, Waiting } from "../ui/Page";
import { useSingleAttempt } from "../ui/Toast";
import { useAsync } from "../ui/useAsync";

interface Props {
  token: string;
  /** Where the link leads, unless that is the history. */
  table?: string;
}

/** The personal link that a path holds, if it does. */
export function personalLinkIn([page, first, second]: string[]): Props | null {
  if (page === "t" && second) return { table: first, token: second };
  return page === "history" && first ? { token: first } : null;
}

/** Opens a personal link. Its token stays in the address until that is done, so a reload works. */
export function LinkPage({ token, table }: Props) {
  const check = useAsync(() => server.call("link", { link: token }));
  const [run, busy] = useSingleAttempt();
  const relation = check.value?.relation;
  const goOn = () => location.replace(table ? tableRoute(table) : HISTORY);

  function goOnAsOwner() {
    unlinkToken(token);
    if (table) linkTable(table, ownToken.get() ?? token); // in place of someone else's
    goOn();
  }

  // A browser that has never had a seat has nothing to join or to lose.
  const settled = relation === "same" || relation === "new";
  useLayoutEffect(() => {
    if (relation === "new") ownToken.set(token);
    if (settled) goOnAsOwner();
  }, [relation]);

  if (check.error) return <FailedPage {...check} />;
  if (!check.value || settled) return <Waiting />;

  const name = shownName(check.value.name ?? t("name.default"));
  const join = () =>
    run(() => server.call("join_link", { link: token }, { asSomeone: true }).then(goOnAsOwner));
  function borrow(table: string) {
    linkTable(table, token);
    goOn();
  }
  return (
    <MessagePage title={t("device.link")} text={t(`device.${relation as Asked}`, { name })}>
      {relation === "apart" && (
        <button type="button" class="button primary" aria-disabled={busy} onClick={join}>
          {t("device.join")}
        </button>
      )}
      {table && (
        <button type="button" class="button" onClick={() => borrow(table)}>
          {t("device.borrow")}
        </button>
      )}
      <button type="button" class="button" onClick={goOn}>
        {t("ui.cancel")}
      </button>
    </MessagePage>
  );
}

type Asked = "apart" | "rivals";
