import type { ComponentType } from "preact";
import { t } from "../i18n";
import type { PageProps } from "../routes";
import { DeadEnd, Waiting } from "./Page";
import { useAnswer } from "./useAnswer";

/** A page whose code is fetched when it is first opened. */
export function lazy(load: () => Promise<ComponentType<PageProps>>): ComponentType<PageProps> {
  return function LazyPage(props) {
    const { value: Page, error } = useAnswer(load);
    if (error) return <DeadEnd text={t("link.unreachable")} />;
    return Page ? <Page {...props} /> : <Waiting />;
  };
}
