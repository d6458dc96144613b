// Keeping the app itself on this device, by way of the service worker.
import { observable } from "../observable";
import type { FromServiceWorker, ToServiceWorker } from "./messages";

/** What `pakka site` has written into the page. A server's page has none. */
export const SITE_SETUP = document.querySelector("#setup")?.textContent ?? null;
export const IS_SITE = SITE_SETUP !== null;

/** Milliseconds to wait for a server at the start, where the device can answer in its place. */
export const SHORT_WAIT = 3000;

// In milliseconds.
const UPDATE_INTERVAL = 60 * 60 * 1000;
const LONGEST_SWITCH = 5000;
const DIALOG_INTERVAL = 1000;
// Firefox ends a worker that has had no message for a minute, even in the middle of a download.
const KEEP_RUNNING_INTERVAL = 5000;

export type OfflineState =
  | { is: "impossible" | "absent" | "ready" }
  | { is: "downloading"; progress: number }
  | { is: "failed"; cause: "storage_full" | "storage_blocked" | "download_failed" };

// Browsers give service workers only to pages on HTTPS and localhost.
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
let registration: ServiceWorkerRegistration | undefined;
let isErased = false;

const send = (worker: ServiceWorker | null | undefined, request: ToServiceWorker) =>
  worker?.postMessage(request);

export const offline = observable<OfflineState>({ is: workers ? "absent" : "impossible" });
/** Whether a later version has been fetched whole, and waits to be used. */
export const updateWaits = observable(false);
/** Whether that version is taking over. The page is about to reload, so nothing should be begun. */
export const switching = observable(false);

/** Whether the device can answer for itself, at once or after a download. */
export const hasApp = () => IS_SITE || offline.get().is === "ready";

/** Finds out whether the app is here already. Call it before anything is drawn. */
export async function findApp() {
  const found = await workers?.getRegistration().catch(() => undefined);
  // One for a folder above ours belongs to some other app.
  if (found?.active && found.scope === new URL(".", location.href).href) {
    follow(found);
    send(found.active, "check files");
  }
}

/** Fetches the app if it is not here, and otherwise checks that it is whole and the latest. */
export async function keepApp() {
  const { is } = offline.get();
  if (!workers || is === "downloading") return;
  if (registration?.active) return checkApp();
  offline.set({ is: "downloading", progress: 0 });
  try {
    follow(await workers.register(IS_SITE ? "sw.js" : "sw.js?server"));
  } catch (error) {
    const refused = ["SecurityError", "NotSupportedError"].includes((error as Error).name);
    offline.set({ is: "failed", cause: refused ? "storage_blocked" : "download_failed" });
  }
}

function checkApp() {
  // A message to the old worker would put off the new one's taking over.
  if (!registration?.active || document.hidden || switching.get()) return;
  send(registration.active, "check files");
  registration.update().catch(() => {});
}

function keepDownloading() {
  send(registration?.installing, "keep running");
  if (isErased && offline.get().is === "downloading") send(registration?.active, "keep running");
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
  if (!waiting) return;
  switching.set(true);
  setTimeout(() => switching.set(false), LONGEST_SWITCH);
  // Wherever the person has got to by then, as the files of this version are gone.
  waiting.addEventListener("statechange", () => waiting.state === "activated" && reloadWhenFree());
  send(waiting, "take over");
}

/** A browser may take minutes to make the change, and by then something may be half entered. */
function reloadWhenFree() {
  if (switching.get() || !document.querySelector("dialog[open]")) location.reload();
  else setTimeout(reloadWhenFree, DIALOG_INTERVAL);
}

function follow(found: ServiceWorkerRegistration) {
  if (!registration) {
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", checkApp);
    setInterval(checkApp, UPDATE_INTERVAL);
    setInterval(keepDownloading, KEEP_RUNNING_INTERVAL);
  }
  registration = found;
  function look() {
    const { active, waiting, installing } = found;
    for (const each of [installing, waiting, active]) each?.addEventListener("statechange", look);
    // A server gives its new page at once, and the old app could not open what that page stores.
    const script = document.querySelector<HTMLScriptElement>("script[type=module]");
    if (script) send(waiting, { takeOverFor: script.src });
    updateWaits.set(!!(active && waiting));
    if (active?.state === "activated" && !isErased) offline.set({ is: "ready" });
    else if (![installing, waiting, active].some(isAlive) && offline.get().is === "downloading") {
      offline.set({ is: "failed", cause: "download_failed" });
    }
  }
  found.onupdatefound = look;
  look();
}

const isAlive = (worker: ServiceWorker | null) => worker !== null && worker.state !== "redundant";

workers?.addEventListener("message", ({ data }: MessageEvent<FromServiceWorker>) => {
  const { is } = offline.get();
  if ("failure" in data && is !== "ready") offline.set({ is: "failed", cause: data.failure });
  if ("progress" in data && is === "downloading") offline.set({ is, progress: data.progress });
  if ("staysWaiting" in data) switching.set(false);
  if ("erased" in data && registration?.active) {
    isErased = data.erased;
    offline.set(isErased ? { is: "downloading", progress: 0 } : { is: "ready" });
  }
});
workers?.startMessages();
