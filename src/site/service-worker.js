// Keeps one whole build for offline use. The post-build hook fills in its id and files.
const BUILD = self.BUILD;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other apps, and other copies of this one, may share the origin's caches.
const PREFIX = `tic-tac-toe ${SCOPE} `;
const CACHE = PREFIX + BUILD.id;
const HASHED_NAME = /^(app|boot|icon|workers)-[0-9a-f]{8,}[._/]/;
// How long a visit waits for a newer build before it settles for the stored one.
const PATIENCE_MS = 1500;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length).replace(/[?#].*/, "");
  if (mode === "navigate") {
    if (path === "" || path === "index.html") event.respondWith(page(url));
  } else if (Object.hasOwn(BUILD.files, path) || HASHED_NAME.test(path)) {
    event.respondWith(file(event.request));
  }
});

async function install() {
  const downloaded = await downloadBuild(BUILD);
  // Caches are listed by age, so a build that is rolled back to must become the newest again.
  await caches.delete(CACHE);
  await store(CACHE, downloaded);
  await worker.skipWaiting();
}

/**
 * Fails unless everything arrives intact, so a half-finished deployment changes nothing.
 * @param {Build} build
 */
async function downloadBuild({ id, files }) {
  const [home, others] = await Promise.all([
    download(SCOPE),
    Promise.all(Object.entries(files).map(([path, integrity]) => download(path, integrity))),
  ]);
  if ((await buildOf(home.response)) !== id) throw new Error("The page is of another build");
  return { home, others };
}

/**
 * @param {string} cacheName
 * @param {Awaited<ReturnType<typeof downloadBuild>>} downloaded
 */
async function store(cacheName, { home, others }) {
  const cache = await caches.open(cacheName);
  await Promise.all(others.map(({ path, response }) => cache.put(path, response)));
  // The page goes in last: its presence says that the build is whole.
  await cache.put(SCOPE, home.response);
}

/** @param {string} path */
async function download(path, integrity = "") {
  const response = await fetch(path, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
  // Reading a copy frees the connection for the next file.
  await response.clone().arrayBuffer();
  return { path, response };
}

// Open pages are never reloaded, and an older one may still ask for its own workers. So the
// previous build always stays, and the ones before it stay while several pages are open.
async function activate() {
  await worker.clients.claim();
  if ((await worker.clients.matchAll()).length > 1) return;
  const stale = (await cachesNewestFirst()).filter((name) => name !== CACHE).slice(1);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

async function cachesNewestFirst() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

/**
 * The page names every other file by its hash, so whichever page is served gets its own build.
 * @param {string} url
 */
async function page(url) {
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  if (await Promise.race([fresh.then(isUsable).catch(() => false), late])) return fresh;
  return (await newestStored(SCOPE)) ?? fresh;
}

/**
 * A new page may be uploaded before the files it names, so it is shown only once they are stored.
 * @param {Response} response
 */
async function isUsable(response) {
  if (response.status >= 400) return false;
  const id = await buildOf(response);
  // A redirect, a development build or another site has taken this address, and must be seen.
  if (!id) return true;
  if (await caches.match(SCOPE, { cacheName: PREFIX + id, ignoreVary: true })) return true;

  // The new service worker would store its build too, but browsers put that off for seconds.
  /** @type {Build} */
  const build = await (await download("build.json")).response.json();
  if (build.id !== id) return false;
  await store(PREFIX + id, await downloadBuild(build));
  return true;
}

/** @param {Response} response */
async function buildOf(response) {
  // Some hosts minify pages again, which drops the quotes.
  return /<meta name="?build"? content="?(\w+)/.exec(await response.clone().text())?.[1];
}

/** @param {Request} request */
async function file(request) {
  return (await newestStored(request)) ?? fetch(request);
}

/** @param {RequestInfo} request */
async function newestStored(request) {
  for (const cacheName of await cachesNewestFirst()) {
    const stored = await caches.match(request, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
}
