/**
 * Has the site kept for playing offline, where the browser allows that. A new version is fetched in
 * the background and used from the next load.
 * @param {() => boolean} mayReload whether the player would lose nothing, not even their place
 */
export async function keepOffline(mayReload) {
  if (!("serviceWorker" in navigator)) {
    return;
  }
  const workers = navigator.serviceWorker;
  const registration = await workers.register("service_worker.js");
  let [version, outdated] = [workers.controller, false];
  workers.addEventListener("controllerchange", () => {
    outdated = version !== null;
    version = workers.controller;
  });
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      registration.update().catch(() => {});
    } else if (outdated && mayReload()) {
      location.reload();
    }
  });
  // In a mere tab, Firefox would put the question to the player.
  if (matchMedia("(display-mode: standalone)").matches) {
    await navigator.storage.persist();
  }
}
