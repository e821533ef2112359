// Keeps one whole release. A new one is fetched beside it, and takes over only when told to.

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** Every file of the site with its hash, filled in by the build. */
declare const SITE_FILES: PrecacheEntry[];
/** Left out of those, and kept only by someone who has used them. Each name holds a hash. */
declare const BIG_CUBE_FILES: string[];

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

const bigCubeUrls = BIG_CUBE_FILES.map((file) => new URL(file, location.href).href);
const bigCubeCache = () => caches.open(`big-cubes ${scope.registration.scope}`);

async function keptOrFetched(url: string): Promise<Response> {
  const cache = await bigCubeCache();
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(url);
  // Full storage only means fetching it again next time.
  if (response.ok) await cache.put(url, response.clone()).catch(() => undefined);
  return response;
}

/** Who solved big cubes offline with the last release can do so with this one. */
async function renewBigCubeFiles(): Promise<void> {
  const kept = await (await bigCubeCache()).keys();
  if (kept.length > 0) await Promise.all(bigCubeUrls.map(keptOrFetched));
}

async function dropOldBigCubeFiles(): Promise<void> {
  const cache = await bigCubeCache();
  for (const { url } of await cache.keys()) if (!bigCubeUrls.includes(url)) await cache.delete(url);
}

scope.addEventListener("install", (event) => event.waitUntil(renewBigCubeFiles()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOldBigCubeFiles()));
scope.addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (bigCubeUrls.includes(url)) event.respondWith(keptOrFetched(url));
});
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
addEventListener("message", () => void scope.skipWaiting());
addEventListener("activate", () => void scope.clients.claim());
