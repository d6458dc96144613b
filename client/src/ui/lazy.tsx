import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Unreachable, withinReach } from "../api/http";
import { loadSetup } from "../api/setup";
import type { PageProps } from "../routes";
import { FailedPage, Waiting } from "./Page";
import { useAsync } from "./useAsync";

/** A page whose code is fetched when it is first opened. */
export function lazy(load: () => Promise<ComponentType<PageProps>>): ComponentType<PageProps> {
  let hasFailed = false;

  async function loadPage() {
    try {
      return await load();
    } catch {
      const again = hasFailed;
      hasFailed = true;
      await loadSetup(); // which reloads the page if an upgrade has renamed its files
      // A browser remembers that an import failed, until the page is reloaded.
      if (again) location.reload();
      throw new Unreachable();
    }
  }

  return function LazyPage(props) {
    const { value: Page, ...failure } = useAsync(loadPage);
    useEffect(
      () => withinReach.subscribe((isBack) => isBack && failure.error && failure.retry()),
      [failure.error],
    );
    if (failure.error) return <FailedPage {...failure} />;
    return Page ? <Page {...props} /> : <Waiting />;
  };
}
