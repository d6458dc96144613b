import { useLayoutEffect } from "preact/hooks";
import { releaseTables } from "../api/borrowing";
import { post } from "../api/http";
import { ownToken } from "../api/identity";
import { server } from "../api/server";
import { t } from "../i18n";
import { shownName } from "../names";
import { borrower } from "../preferences";
import { HISTORY, HOME, tableRoute } from "../routes";
import { RetryButton } from "../ui/ErrorPanel";
import { MessagePage, Waiting } from "../ui/Page";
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

/**
 * Asks whose device a personal link has been opened on. Its token stays in the address until then,
 * so a reload works, and every way out replaces that address, so Back does not return to it.
 */
export function LinkPage({ token, table }: Props) {
  const check = useAsync(() => server.call("link", { link: token }));
  const [run, busy] = useSingleAttempt();
  const relation = check.value?.relation;
  const goOn = () => location.replace(table ? tableRoute(table) : HISTORY);
  const cancel = (
    <button type="button" class="button" onClick={() => location.replace(HOME)}>
      {t(check.error ? "page.home" : "ui.cancel")}
    </button>
  );
  useLayoutEffect(() => {
    if (relation === "same") goOn();
  }, [relation]);

  if (check.error) {
    return (
      <MessagePage text={check.error.message}>
        <RetryButton {...check} />
        {cancel}
      </MessagePage>
    );
  }
  if (!check.value || relation === "same") return <Waiting />;

  const name = check.value.name ?? t("name.default");
  async function join() {
    if (ownToken.get()) await server.call("join_link", { link: token }, { asSomeone: true });
    else ownToken.set(token);
    releaseTables(token);
    goOn();
  }
  async function borrow() {
    const options = { token: ownToken.get() };
    // A request that stays standing is no reason to keep the person from their seat.
    if (options.token) await post("withdraw_claims", { link: token }, options).catch(() => {});
    goOn();
    borrower.set({ token, name });
  }
  const answer = (label: string, help: string, work?: () => Promise<void>) => (
    <div class="link-answer">
      {work && (
        <button type="button" class="button" aria-disabled={busy} onClick={() => run(work)}>
          {label}
        </button>
      )}
      <p class="soft">{help}</p>
    </div>
  );
  const why = borrower.get() ? "on_loan" : (relation as "new" | "apart" | "rivals");
  return (
    <MessagePage title={t("device.link")} text={t("device.whose", { name: shownName(name) })}>
      {answer(
        t("device.own"),
        t(`device.${why}`),
        ["new", "apart"].includes(why) ? join : undefined,
      )}
      {answer(t("device.borrow"), t("device.borrow_help"), borrow)}
      {cancel}
    </MessagePage>
  );
}
