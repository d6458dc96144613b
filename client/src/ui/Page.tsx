import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { dailyRoute, HOME } from "../routes";
import { type Failure, RetryButton } from "./ErrorPanel";
import { Icon } from "./Icon";
import { useKeptScroll } from "./place";

export function useTitle(title?: string) {
  useEffect(() => {
    document.title = title ? `${title} · Pakka` : "Pakka";
  }, [title]);
}

interface Props {
  title: string;
  /** The tab's title, where it differs. */
  tab?: string;
  /** The route of a table that the bar leads back to, in place of the start page. */
  back?: string;
  /** What the link back is called, if it does not lead to a table or a day. */
  backLabel?: string;
  /** Buttons for the bar. */
  tools?: ComponentChildren;
  /** Whether the content fills the screen exactly, and does not scroll. */
  fitted?: boolean;
  children: ComponentChildren;
}

/** Any page but the start page: a slim bar with a link home, and the content under it. */
export function Page({ title, tab, back, backLabel, tools, fitted, children }: Props) {
  useTitle(tab ?? title);
  useKeptScroll();
  const backTo = back?.startsWith(dailyRoute()) ? "page.to_day" : "page.to_table";
  return (
    <div class={fitted ? "page page-fitted boards" : "page boards"}>
      <header class="bar">
        <a
          class="button quiet icon-button"
          href={back ?? HOME}
          aria-label={backLabel ?? t(back ? backTo : "page.home")}
        >
          <Icon name={back ? "back" : "home"} />
        </a>
        <h1>{title}</h1>
        {tools}
      </header>
      <main>{children}</main>
    </div>
  );
}

export function Waiting({ text, children }: MessageProps) {
  return (
    <main class="page page-centred boards">
      <h1 class="unseen">Pakka</h1>
      <div class="waiting" role="status">
        {children ?? text ?? t("page.loading")}
      </div>
    </main>
  );
}

interface MessageProps {
  title?: string;
  text?: string;
  children?: ComponentChildren;
}

/** A page that is only a message and its buttons. */
export function MessagePage({ title = "Pakka", text, children }: MessageProps) {
  useTitle();
  return (
    <main class="page page-centred boards">
      <div class="paper panel stack">
        <h1>{title}</h1>
        <p>{text}</p>
        {children}
      </div>
    </main>
  );
}

export function ErrorPage({ text, children }: MessageProps) {
  return (
    <MessagePage text={text}>
      {children}
      <a class="button primary" href={HOME}>
        {t("page.home")}
      </a>
    </MessagePage>
  );
}

/** In place of a page that could not be fetched. */
export function FailedPage(failure: Failure) {
  return (
    <ErrorPage text={failure.error?.message}>
      <RetryButton {...failure} />
    </ErrorPage>
  );
}
