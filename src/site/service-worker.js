// Keeps one whole build for offline use. The post-build hook fills in its id and files.
const { id, files } = self.BUILD;

const SCOPE = self.registration.scope;
// Other apps, and other copies of this one, may share the origin's caches.
const PREFIX = `tic-tac-toe ${SCOPE} `;
const CACHE = PREFIX + id;
// How long a visit waits for a newer page before it settles for the stored one.
const PATIENCE_MS = 1500;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  const [path] = url.slice(SCOPE.length).split(/[?#]/);
  if (mode === "navigate") {
    if (path === "" || path === "index.html") event.respondWith(page(url));
  } else if (Object.hasOwn(files, path) || /^workers-[0-9a-f]+\//.test(path)) {
    event.respondWith(file(event.request));
  }
});

// Nothing is stored until everything has arrived, so a half-finished deployment changes nothing.
async function install() {
  const fetched = await Promise.all(
    Object.entries({ "./": "", ...files }).map(async ([path, integrity]) => {
      const response = await fetch(path, { cache: "no-cache", integrity });
      if (!response.ok) throw new Error(`${path} gave status ${response.status}`);
      // Reading a copy frees the connection for the next file.
      const body = await response.clone().text();
      if (path === "./" && !body.includes(id)) throw new Error("The page is of another build");
      return [path, response];
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(([path, response]) => cache.put(path, response)));
  await self.skipWaiting();
}

// Open pages are never reloaded, and an older one may still ask for its own workers. So the
// previous build always stays, and the ones before it stay while several pages are open.
async function activate() {
  await self.clients.claim();
  if ((await self.clients.matchAll()).length > 1) return;
  await Promise.all((await earlierCaches()).slice(0, -1).map((name) => caches.delete(name)));
}

async function earlierCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

// The page names every other file by its hash, so whichever page is served gets its own build.
async function page(url) {
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const prompt = await Promise.race([fresh.catch(() => undefined), late]);
  if (prompt && prompt.status < 400) return prompt;
  return (await caches.match(SCOPE, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

async function file(request) {
  for (const cacheName of [CACHE, ...(await earlierCaches())]) {
    const stored = await caches.match(request, { cacheName, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}
