import type { ComponentType } from "preact";
import { t } from "../i18n";
import type { PageProps } from "../routes";
import { ErrorPage, Waiting } from "./Page";
import { useAsync } from "./useAsync";

/** A page whose code is fetched when it is first opened. */
export function lazy(load: () => Promise<ComponentType<PageProps>>): ComponentType<PageProps> {
  return function LazyPage(props) {
    const { value: Page, error } = useAsync(load);
    if (error) return <ErrorPage text={t("link.unreachable")} />;
    return Page ? <Page {...props} /> : <Waiting />;
  };
}
