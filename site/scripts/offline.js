// The page's side of playing offline: installs the service worker, and offers its updates.

/** @param {string} assets The URL of this version's folder. */
export async function keepOffline(assets) {
  // Plain http on a LAN has no service worker, and blocked storage refuses one. The game plays without.
  const registration = await register(assets).catch(() => undefined);
  if (registration) offerUpdates(registration);
}

/** @param {string} assets */
async function register(assets) {
  // Held until this tab closes. The service worker keeps every version that is locked.
  await new Promise((granted, refused) => {
    navigator.locks
      .request(assets, { mode: "shared" }, () => new Promise(() => granted(null)))
      .catch(refused);
  });
  return navigator.serviceWorker.register("service-worker.js");
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdates(registration) {
  const button = document.getElementById("update");
  const offerIfWaiting = () => {
    if (registration.waiting && registration.active) button?.removeAttribute("hidden");
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  offerIfWaiting();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  button?.addEventListener("click", () => update(registration.waiting));

  // An installed game may stay open for weeks. Offline, the check fails and is made again next time.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** @param {ServiceWorker | null} waiting Null when another tab has taken the update already. */
function update(waiting) {
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("activate");
}
