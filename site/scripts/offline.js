// The page's side of playing offline: installs the service worker, and offers its updates.

import { assets, fetchesSettled } from "./files.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {string[]} What this player needs most, by its paths in the version's folder. */
const ownFiles = [];

/**
 * @param {string[]} paths The player's own files.
 * @param {() => void} onUpdate Called when a whole new version waits, perhaps more than once.
 */
export async function keepOffline(paths, onUpdate) {
  ownFiles.push(...paths);
  // Plain http on a LAN has no service worker, and blocked storage refuses one. The game plays without.
  registration = await register().catch(() => undefined);
  if (registration) watch(registration, onUpdate);
}

/** @param {string} path */
export function keepAlso(path) {
  ownFiles.push(path);
  tellWorkers();
}

/** Each then stores what it lacks. */
function tellWorkers() {
  const { installing, waiting, active } = registration ?? {};
  for (const worker of [installing, waiting, active]) worker?.postMessage(ownFiles);
}

/** Reloads the page in the newest version. */
export async function takeUpdate() {
  // A request that reaches the old worker as it stops starts it again, and Chromium then holds the new one back.
  await fetchesSettled();
  const waiting = registration?.waiting;
  // Another tab has taken the update already.
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("activate");
}

async function register() {
  // Held until this tab closes. The service worker keeps every version that is locked.
  await new Promise((granted, refused) => {
    navigator.locks
      .request(assets, { mode: "shared" }, () => new Promise(() => granted(null)))
      .catch(refused);
  });
  return navigator.serviceWorker.register("service-worker.js");
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {() => void} onUpdate
 */
function watch(registration, onUpdate) {
  const offerIfWaiting = () => registration.waiting && registration.active && onUpdate();
  const attend = () => {
    tellWorkers();
    registration.installing?.addEventListener("statechange", offerIfWaiting);
    offerIfWaiting();
  };
  attend();
  registration.addEventListener("updatefound", attend);

  // An installed game may stay open for weeks. Offline, the check fails and is made again next time.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    attend();
    registration.update().catch(() => {});
  });
}
