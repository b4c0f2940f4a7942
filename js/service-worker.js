// Keeps one release whole for offline play. The build puts RELEASE above this line:
// { id, files: { path: SHA-256 }, later: [paths that a first visit need not wait for] }.
const SCOPE = registration.scope;
const PREFIX = `twenty48:${SCOPE}:`;
const CACHE = PREFIX + RELEASE.id;
const arriving = new Map();

// The hash in the key lets an unchanged file carry over, whatever a deploy did to its ETag.
const keyOf = (path) => `${SCOPE}${path}?${encodeURIComponent(RELEASE.files[path])}`;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function download(path) {
  const integrity = `sha256-${RELEASE.files[path]}`;
  const url = SCOPE + (path === "index.html" ? "" : path);
  // "no-cache" reuses what the page has just fetched; "reload" gets past a stale copy.
  const response = await fetch(url, { integrity, cache: "no-cache" }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  // A navigation may not be answered with a redirected response.
  return response.redirected ? new Response(response.body, response) : response;
}

async function store(path) {
  let response;
  for (const cacheName of await ourCaches()) {
    response ??= await caches.match(keyOf(path), { cacheName, ignoreVary: true });
  }
  response ??= await download(path);
  await (await caches.open(CACHE)).put(keyOf(path), response);
}

async function answer(path) {
  const cached = () => caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true });
  const response = await cached();
  if (response) return response;
  if (!arriving.has(path)) arriving.set(path, store(path).finally(() => arriving.delete(path)));
  // With no room to keep the file, it can still be served.
  return arriving.get(path).then(cached, () => download(path));
}

async function install() {
  const isUpdate = Boolean(registration.active);
  const paths = Object.keys(RELEASE.files).filter((path) => isUpdate || !RELEASE.later.includes(path));
  await Promise.all(paths.map(store));
}

async function activate() {
  // A still newer release may be arriving; its cache was opened after ours.
  const names = await ourCaches();
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.data === "activate" && skipWaiting());
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  const path = url.slice(SCOPE.length) || "index.html";
  if (event.request.method === "GET" && url.startsWith(SCOPE) && Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(answer(path));
  }
});
