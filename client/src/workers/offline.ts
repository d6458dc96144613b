// The service worker. It keeps one whole version of the app, and changes to the next only when told.
import { clientsClaim, type WorkboxPlugin } from "workbox-core";
import { addPlugins, addRoute, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import type { Download } from "../api/messages";

declare const self: ServiceWorkerGlobalScope;
// The build gives these.
declare const FILES: { url: string; revision: string | null; size: number }[];
declare const MAIN_SCRIPT: string;

const SERVER_WAIT = 3000; // ms
// Static hosts do not all know these, and a browser insists on them.
const MEDIA_TYPES = { ".wasm": "application/wasm", ".mjs": "text/javascript" };

const home = new URL(".", location.href);
const sizes = new Map(FILES.map(({ url, size }) => [new URL(url, home).href, size]));
const fetched = new Map<string, number>();
const total = (bytes: Map<string, number>) => [...bytes.values()].reduce((a, b) => a + b, 0);

async function tell(news: Download) {
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) {
    page.postMessage(news);
  }
}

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
    const failure = error.name === "QuotaExceededError" ? "storage_full" : "download_failed";
    if (event.type === "install") await tell({ failure });
    return undefined;
  },
};

/** A server gives its own page whenever it can, as only that one is sure to suit it. */
async function page({ request }: { request: Request }): Promise<Response> {
  if (location.search === "?server") {
    const late = new Promise<null>((resolve) => setTimeout(resolve, SERVER_WAIT, null));
    const response = await Promise.race([fetch(request).catch(() => null), late]);
    if (response?.ok) return response;
  }
  return (await matchPrecache("./")) ?? fetch(request);
}

addPlugins([whileInstalling]);
precache(FILES);
const isHome = ({ pathname }: URL) => pathname.replace(/index\.html$/, "") === home.pathname;
registerRoute(({ request, url }) => request.mode === "navigate" && isHome(url), page);
addRoute();
clientsClaim();

// A page asks for this between matches. Another tab may be in one, and would lose its files.
self.addEventListener("message", (event) => {
  const alone = self.clients.matchAll({ includeUncontrolled: true }).then((pages) => {
    return pages.filter(({ url }) => isHome(new URL(url))).length <= 1;
  });
  event.waitUntil(alone.then((isAlone) => void (isAlone && self.skipWaiting())));
});
