// Serves the site from a cache that holds one whole version. It never touches a player's data.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// assemble.py fills these in.
const VERSION = "@APP@";
const FILES = "@NAMES@".split(" ");

/** One host may have the game in several folders. */
const FAMILY = `seabattle ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  // What is in the version's own folder never changes, so the browser's copy of it is good.
  await cache.addAll(
    FILES.map((name) => new Request(name, { cache: name.includes("/") ? "default" : "reload" })),
  );
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes(VERSION)) {
    throw new Error("the host has only a part of the new version yet");
  }
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  // The last version stays, for a page that is still loading it.
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const file = address === worker.registration.scope ? "index.html" : address;
  const kept = (await caches.match(file, { cacheName: CACHE })) ?? (await caches.match(file));
  // Some hosts redirect index.html to its folder, and a browser takes no such answer for a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
