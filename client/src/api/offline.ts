// Keeping the app itself on this device, by way of the service worker.
import { observable } from "../observable";
import type { Download } from "./messages";

/** What `pakka site` has written into the page. A server's page has none. */
export const SITE_SETUP = document.querySelector("#setup")?.textContent ?? null;
export const IS_SITE = SITE_SETUP !== null;

/** Milliseconds to wait for a server at the start, where the device can answer in its place. */
export const SHORT_WAIT = 3000;

export type OfflineState =
  | { is: "impossible" | "absent" | "ready" }
  | { is: "downloading"; progress: number }
  | { is: "failed"; cause: "storage_full" | "storage_blocked" | "download_failed" };

// Browsers give service workers only to pages on HTTPS and localhost.
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
let registration: ServiceWorkerRegistration | undefined;

export const offline = observable<OfflineState>({ is: workers ? "absent" : "impossible" });
/** Whether a later version has been fetched whole, and waits to be used. */
export const updateWaits = observable(false);

/** Whether the device can answer for itself, at once or after a download. */
export const hasApp = () => IS_SITE || offline.get().is === "ready";

/** Finds out whether the app is here already. Call it before anything is drawn. */
export async function findApp() {
  const found = await workers?.getRegistration().catch(() => undefined);
  // One for a folder above ours belongs to some other app.
  if (found?.active && found.scope === new URL(".", location.href).href) follow(found);
}

/** Fetches the app if it is not here, and otherwise looks for a later version. */
export async function keepApp() {
  const { is } = offline.get();
  if (!workers || is === "downloading") return;
  if (is === "ready") return void registration?.update().catch(() => {});
  offline.set({ is: "downloading", progress: 0 });
  try {
    follow(await workers.register(IS_SITE ? "sw.js" : "sw.js?server"));
  } catch (error) {
    const refused = ["SecurityError", "NotSupportedError"].includes((error as Error).name);
    offline.set({ is: "failed", cause: refused ? "storage_blocked" : "download_failed" });
  }
}

/** Resolves once no first download is under way. */
export const downloadEnded = () =>
  new Promise<void>((resolve) => {
    function check() {
      if (offline.get().is === "downloading") return;
      stop();
      resolve();
    }
    const stop = offline.subscribe(check);
    check();
  });

/** Changes to the version that waits, and reloads. Nothing happens while another tab is open. */
export function applyUpdate() {
  const waiting = registration?.waiting;
  const route = location.hash;
  waiting?.addEventListener("statechange", () => {
    if (waiting.state === "activated" && location.hash === route) location.reload();
  });
  waiting?.postMessage("take over");
}

function follow(found: ServiceWorkerRegistration) {
  registration = found;
  function look() {
    const { active, waiting, installing } = found;
    for (const each of [installing, waiting, active]) each?.addEventListener("statechange", look);
    updateWaits.set(!!(active && waiting));
    if (active?.state === "activated") offline.set({ is: "ready" });
    else if (![installing, waiting, active].some(isAlive) && offline.get().is === "downloading") {
      offline.set({ is: "failed", cause: "download_failed" });
    }
  }
  found.onupdatefound = look;
  look();
}

const isAlive = (worker: ServiceWorker | null) => worker !== null && worker.state !== "redundant";

workers?.addEventListener("message", ({ data }: MessageEvent<Download>) => {
  const { is } = offline.get();
  if ("failure" in data && is !== "ready") offline.set({ is: "failed", cause: data.failure });
  if ("progress" in data && is === "downloading") offline.set({ is, progress: data.progress });
});
workers?.startMessages();
