// The service worker. It keeps one whole version of the app, and changes to the next only when told.
import { cacheNames, clientsClaim, type WorkboxPlugin } from "workbox-core";
import {
  addPlugins,
  addRoute,
  getCacheKeyForURL,
  matchPrecache,
  precache,
} from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import type { FromServiceWorker, ToServiceWorker } from "../api/messages";

declare const self: ServiceWorkerGlobalScope;
// The build gives these.
declare const FILES: { url: string; revision: string | null; size: number }[];
declare const MAIN_SCRIPT: string;

const SERVER_WAIT = 3000; // ms
const ANY_MAIN_SCRIPT = /assets\/main-\w+\.js/; // of whichever version
// Static hosts do not all know these, and a browser insists on them.
const MEDIA_TYPES = { ".wasm": "application/wasm", ".mjs": "text/javascript" };

const home = new URL(".", location.href);
const sizes = new Map(FILES.map(({ url, size }) => [new URL(url, home).href, size]));
const fetched = new Map<string, number>();
const total = (bytes: Map<string, number>) => [...bytes.values()].reduce((a, b) => a + b, 0);

async function tell(news: FromServiceWorker) {
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) {
    page.postMessage(news);
  }
}

const tellFailure = ({ name }: Error) =>
  tell({ failure: name === "QuotaExceededError" ? "storage_full" : "download_failed" });

function count(url: string, bytes: number) {
  const percent = () => Math.floor((100 * total(fetched)) / total(sizes));
  const before = percent();
  fetched.set(url, bytes);
  if (percent() > before) tell({ progress: percent() / 100 });
}

/** Reads a file, and refuses another in its place, such as a host's page for what is missing. */
async function checked(url: string, response: Response): Promise<Response> {
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      count(url, size);
      next.enqueue(chunk);
    },
  });
  const content = await new Response(response.body?.pipeThrough(counter)).blob();
  // `pakka site` adds to the page, so its size is not known.
  const isRight =
    url === home.href ? (await content.text()).includes(MAIN_SCRIPT) : size === sizes.get(url);
  if (!response.ok || !isRight) throw new Error(`${url} is not the file that was asked for`);
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  for (const [ending, type] of Object.entries(MEDIA_TYPES)) {
    if (url.endsWith(ending)) headers.set("Content-Type", type);
  }
  return new Response(content, { headers });
}

const whileInstalling: WorkboxPlugin = {
  fetchDidSucceed: async ({ event, request, response }) =>
    event.type === "install" ? checked(request.url, response) : response,
  async handlerDidComplete({ event, request, error }) {
    if (event.type === "install" && !error) count(request.url, sizes.get(request.url) ?? 0);
  },
  async handlerDidError({ event, error }) {
    if (event.type === "install") await tellFailure(error);
    return undefined;
  },
};

/** Null for any other page, such as one that a proxy or a tunnel shows while the server is down. */
async function serversPage(request: Request): Promise<Response | null> {
  const response = await fetch(request);
  return response.ok && ANY_MAIN_SCRIPT.test(await response.clone().text()) ? response : null;
}

/** A server gives its own page whenever it can, as only that one is sure to suit it. */
async function page({ request }: { request: Request }): Promise<Response> {
  if (location.search === "?server") {
    const late = new Promise<null>((resolve) => setTimeout(resolve, SERVER_WAIT, null));
    const response = await Promise.race([serversPage(request).catch(() => null), late]);
    if (response) return response;
  }
  return (await matchPrecache("./")) ?? fetch(request);
}

addPlugins([whileInstalling]);
precache(FILES);
const isHome = ({ pathname }: URL) => pathname.replace(/index\.html$/, "") === home.pathname;
registerRoute(({ request, url }) => request.mode === "navigate" && isHome(url), page);
addRoute();
clientsClaim();

/** Another tab may be in a match, and would lose its files. */
async function takeOverIfAlone() {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => isHome(new URL(url))).length <= 1;
  await (isAlone ? self.skipWaiting() : tell({ staysWaiting: true }));
}

/** Any site at the same address can erase the cache, and this worker stays registered after that. */
async function fetchErased() {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const keyOf = (url: string) => getCacheKeyForURL(url) ?? url;
  const erased = [...sizes.keys()].filter((url) => !kept.has(keyOf(url)));
  for (const [url, size] of sizes) fetched.set(url, erased.includes(url) ? 0 : size);
  if (erased.length > 0) await tell({ erased: true });
  for (const url of erased) {
    await cache.put(keyOf(url), await checked(url, await fetch(url, { cache: "no-cache" })));
  }
  await tell({ erased: false });
}

let checking: Promise<void> | undefined;

self.addEventListener("message", (event) => {
  const request: ToServiceWorker = event.data;
  const isOurPage = typeof request === "object" && request.takeOverFor.endsWith(MAIN_SCRIPT);
  if (request === "take over" || isOurPage) event.waitUntil(takeOverIfAlone());
  if (request === "check files") {
    checking ??= fetchErased()
      .catch(tellFailure)
      .finally(() => {
        checking = undefined;
      });
    event.waitUntil(checking);
  }
});
