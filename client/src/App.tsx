import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { getSetup } from "./api/calls";
import { delay } from "./api/http";
import { language, t } from "./i18n";
import { useObserved } from "./observable";
import { TablePage } from "./room/TablePage";
import { type PageProps, path } from "./routes";
import { SetupContext } from "./setup";
import { StartPage } from "./start/StartPage";
import { DeadEnd, Waiting } from "./ui/Page";
import { Toast } from "./ui/Toast";
import type { Setup } from "./wire";

/** By the first part of the path. */
const PAGES = new Map<string, ComponentType<PageProps>>([
  ["", StartPage],
  ["t", TablePage],
]);

export function App() {
  const [name = "", ...parts] = useObserved(path);
  document.documentElement.lang = useObserved(language);
  const [setup, failure] = useServerSetup();
  const Page = PAGES.get(name);
  if (!setup) return <Waiting text={failure} />;
  return (
    <SetupContext.Provider value={setup}>
      {Page ? <Page key={name} parts={parts} /> : <DeadEnd text={t("page.unknown")} />}
      <Toast />
    </SetupContext.Provider>
  );
}

function useServerSetup() {
  const [setup, setSetup] = useState<Setup>();
  const [failure, setFailure] = useState<string>();
  useEffect(function load() {
    getSetup().then(setSetup, (error: Error) => {
      setFailure(error.message);
      delay(1500).then(load);
    });
  }, []);
  return [setup, failure] as const;
}
