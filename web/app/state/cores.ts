import { usualThreads } from "../../engine/toolkit.ts";

/** A page that was opened before the service worker was there has one thread, until it is reloaded. */
export const wouldReloadGiveCores = (): boolean =>
  !crossOriginIsolated &&
  window === window.top &&
  usualThreads() > 1 &&
  "serviceWorker" in navigator &&
  navigator.serviceWorker.controller !== null;
