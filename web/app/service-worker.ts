// Keeps one whole release. A new one is fetched beside it, and takes over only when told to.

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** Every file of the site with its hash, filled in by the build. */
declare const SITE_FILES: PrecacheEntry[];
const scope = self as unknown as {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
addEventListener("message", () => void scope.skipWaiting());
addEventListener("activate", () => void scope.clients.claim());
