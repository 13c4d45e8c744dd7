// Keeps the site for playing offline. Building the site fills in these two lines, so any change to
// any file makes a new worker, which replaces the old copy whole.
const VERSION = "unbuilt";
const FILES = ["./"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies may share one host, each under its own path.
const FAMILY = `ackack ${worker.registration.scope} `;

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(FAMILY + VERSION).then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(FAMILY) && name !== FAMILY + VERSION;
  const dropOld = caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(dropOld.then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: FAMILY + VERSION, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
