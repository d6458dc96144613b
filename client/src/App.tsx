import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { home } from "./api/backends";
import { hasWebAssembly, startDevice, watchTables } from "./api/device";
import { restoreToken, signedOut } from "./api/identity";
import { findApp, keepApp } from "./api/offline";
import { loadSetup, setup } from "./api/setup";
import { ImportDialog } from "./backup/ImportDialog";
import { language, t } from "./i18n";
import { useObserved } from "./observable";
import { BorrowedBar } from "./people/Borrowed";
import { LinkPage, personalLinkIn } from "./people/LinkPage";
import { borrower } from "./preferences";
import { TablePage } from "./room/TablePage";
import { type PageProps, path } from "./routes";
import { RulesPage } from "./rulebook/RulesPage";
import { StartPage } from "./start/StartPage";
import { lazy } from "./ui/lazy";
import { ErrorPage, Waiting } from "./ui/Page";
import { AppProgress } from "./ui/Progress";
import { StorageLost } from "./ui/StorageLost";
import { Toast, toast } from "./ui/Toast";

const RETRY_INTERVAL = 1500; // ms

/** The pages, by the first part of the path. */
const PAGES = new Map<string, ComponentType<PageProps>>([
  ["", StartPage],
  ["t", TablePage],
  ["rules", RulesPage],
  ["learn", lazy(() => import("./learn/LearnPage").then((m) => m.LearnPage))],
  ["puzzles", lazy(() => import("./learn/PuzzlesPage").then((m) => m.PuzzlesPage))],
  ["daily", lazy(() => import("./daily/DailyPage").then((m) => m.DailyPage))],
  ["pad", lazy(() => import("./pad/PadPage").then((m) => m.loadPadPage()))],
  ["history", lazy(() => import("./history/HistoryPage").then((m) => m.HistoryPage))],
  ["replay", lazy(() => import("./study/ReplayPage").then((m) => m.ReplayPage))],
  ["review", lazy(() => import("./study/ReviewPage").then((m) => m.ReviewPage))],
]);

signedOut.subscribe((how) => toast(t(how?.onLoan ? "device.loan_ended" : "error.signed_out")));

function CurrentPage() {
  const route = useObserved(path);
  useObserved(language);
  const [name = "", ...parts] = route;
  const link = home.can.share && personalLinkIn(route);
  if (link) return <LinkPage key={link.token} {...link} />;
  const Page = PAGES.get(name);
  return Page ? <Page key={name} parts={parts} /> : <ErrorPage text={t("page.unknown")} />;
}

/** Finds out what the first page needs to know, so that nothing on it moves afterwards. */
async function prepare() {
  await findApp();
  if (!home.can.share && hasWebAssembly()) {
    keepApp();
    startDevice();
  }
  const restored = home.can.share && restoreToken();
  await Promise.all([watchTables(), restored, loadSetup()]);
}

export function App() {
  const [ready, setReady] = useState(false);
  const [failure, setFailure] = useState<string>();
  useLayoutEffect(function load() {
    prepare().then(
      () => setReady(true),
      (error: Error) => {
        setFailure(error.message);
        setTimeout(load, RETRY_INTERVAL);
      },
    );
  }, []);
  document.documentElement.lang = useObserved(language);
  const hasSetup = useObserved(setup) !== null;
  const borrowedBy = useObserved(borrower)?.token;
  return (
    <>
      <BorrowedBar />
      {ready && hasSetup ? <CurrentPage key={borrowedBy} /> : <Waiting text={failure} />}
      <ImportDialog />
      <StorageLost />
      <Toast />
      <AppProgress />
    </>
  );
}
