// Keeps one whole release. A new one is fetched beside it, and takes over only when told to.

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** Every file of the site with its hash, filled in by the build. */
declare const SITE_FILES: PrecacheEntry[];
/** Left out of those. Only someone who has used a group keeps it. Each file's name holds a hash. */
declare const OPTIONAL_FILES: { name: string; files: string[] }[];

interface LastingEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const scope = self as unknown as {
  registration: { scope: string };
  addEventListener(type: string, listener: (event: LastingEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

function keepOnceUsed(name: string, files: string[]): void {
  const urls = files.map((file) => new URL(file, location.href).href);
  const openCache = () => caches.open(`${name} ${scope.registration.scope}`);

  async function keptOrFetched(url: string): Promise<Response> {
    const cache = await openCache();
    const kept = await cache.match(url, { ignoreVary: true });
    if (kept) return kept;
    const response = await fetch(url);
    // Full storage only means fetching it again next time.
    if (response.ok) await cache.put(url, response.clone()).catch(() => undefined);
    return response;
  }

  /** Who used these files offline with the last release can do so with this one. */
  async function renew(): Promise<void> {
    const kept = await (await openCache()).keys();
    if (kept.length > 0) await Promise.all(urls.map(keptOrFetched));
  }

  async function dropOld(): Promise<void> {
    const cache = await openCache();
    for (const { url } of await cache.keys()) if (!urls.includes(url)) await cache.delete(url);
  }

  scope.addEventListener("install", (event) => event.waitUntil(renew()));
  scope.addEventListener("activate", (event) => event.waitUntil(dropOld()));
  scope.addEventListener("fetch", (event) => {
    const { url } = event.request;
    if (urls.includes(url)) event.respondWith(keptOrFetched(url));
  });
}

for (const { name, files } of OPTIONAL_FILES) keepOnceUsed(name, files);
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
addEventListener("message", () => void scope.skipWaiting());
addEventListener("activate", () => void scope.clients.claim());
