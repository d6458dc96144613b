import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { restoreToken } from "./api/identity";
import { loadSetup, setup } from "./api/setup";
import { language, t } from "./i18n";
import { useObserved } from "./observable";
import { LinkPage, personalLinkIn } from "./people/LinkPage";
import { TablePage } from "./room/TablePage";
import { type PageProps, path } from "./routes";
import { RulesPage } from "./rulebook/RulesPage";
import { StartPage } from "./start/StartPage";
import { lazy } from "./ui/lazy";
import { ErrorPage, Waiting } from "./ui/Page";
import { Toast } from "./ui/Toast";

const RETRY_INTERVAL = 1500; // ms

/** The pages, by the first part of the path. */
const PAGES = new Map<string, ComponentType<PageProps>>([
  ["", StartPage],
  ["t", TablePage],
  ["rules", RulesPage],
  ["learn", lazy(() => import("./learn/LearnPage").then((m) => m.LearnPage))],
  ["pad", lazy(() => import("./pad/PadPage").then((m) => m.loadPadPage()))],
  ["history", lazy(() => import("./history/HistoryPage").then((m) => m.HistoryPage))],
  ["replay", lazy(() => import("./study/ReplayPage").then((m) => m.ReplayPage))],
  ["review", lazy(() => import("./study/ReviewPage").then((m) => m.ReviewPage))],
]);

export function App() {
  const route = useObserved(path);
  const [name = "", ...parts] = route;
  document.documentElement.lang = useObserved(language);
  const Page = PAGES.get(name);
  const page = Page ? <Page key={name} parts={parts} /> : <ErrorPage text={t("page.unknown")} />;
  const link = personalLinkIn(route);
  if (!useObserved(setup)) return <SetupLoader />;
  return (
    <>
      {link ? <LinkPage key={link.token} {...link} /> : page}
      <Toast />
    </>
  );
}

function SetupLoader() {
  const [failure, setFailure] = useState<string>();
  useLayoutEffect(function load() {
    restoreToken()
      .then(loadSetup)
      .catch((error: Error) => {
        setFailure(error.message);
        setTimeout(load, RETRY_INTERVAL);
      });
  }, []);
  return <Waiting text={failure} />;
}
