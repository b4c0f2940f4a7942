// Keeps a release for offline play. The build puts js/download.js above this line, and
// RELEASE: { id, files: [{ path, size, hash, isWeights }] }, whose last file is the game's page.
//
// A page names its scripts, Python and weights by stamped paths, which change with their content.
// So releases share one cache, any worker can serve any of them, and an update is only the new
// page taking the old one's place.
const SCOPE = registration.scope;
const CACHE = `twenty48:${SCOPE}`;
const STAMPED = /^(runtime|py)\/[^/]+\.[0-9a-f]{8}[./]/;
const PAGE = RELEASE.files.at(-1);

const keyOf = ({ path, hash }) => new Request(SCOPE + path, { headers: { hash } });
const hashOf = (key) => key.headers.get("hash");
const holds = (key, { path, hash }) => key.url === SCOPE + path && hashOf(key) === hash;
const isStamped = ({ path }) => STAMPED.test(path);
// A copy of the site in a folder below ours has caches of its own.
const isOfThisScope = (name) => name.startsWith(CACHE) && !name.includes("/", CACHE.length);

// Whoever asks for the work while it is under way waits for that same run.
function oneAtATime(work) {
  let running;
  return () => (running ??= work().finally(() => (running = undefined)));
}

async function fetchChecked({ path, size, hash }, cache) {
  const { response, content } = download(SCOPE + path.replace(/^index\.html$/, ""), size, cache);
  const bytes = await (await content()).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...digest)) !== hash) throw new Error(`${path} is not as built`);
  const checked = await response;
  // A navigation may not be answered with a redirected response.
  return checked.redirected ? new Response(bytes, checked) : checked;
}

async function store(files) {
  const cache = await caches.open(CACHE);
  const keys = await cache.keys();

  async function obtain(file) {
    const sameContent = keys.find((key) => hashOf(key) === file.hash);
    const kept = sameContent && (await cache.match(sameContent, { ignoreVary: true }));
    // "default" reuses what the page has fetched; "reload" gets past a bad copy.
    return kept ?? fetchChecked(file, "default").catch(() => fetchChecked(file, "reload"));
  }

  const missing = files.filter((file) => !keys.some((key) => holds(key, file)));
  // These take the place of an older release's, so they go in once all that they name is here.
  const unstamped = missing.filter((file) => !isStamped(file));
  const heldBack = await Promise.all(unstamped.map(obtain));
  for (const file of missing.filter(isStamped)) await cache.put(keyOf(file), await obtain(file));
  for (const file of unstamped) await cache.put(keyOf(file), heldBack.shift());
}

// A first copy does not wait for the coach's weights. One that replaces another does, or a player
// could lose the coach that they had.
const storeGame = oneAtATime(async () => {
  const replacesAnother = await caches.match(SCOPE + PAGE.path, { ignoreSearch: true, ignoreVary: true });
  await store(replacesAnother ? RELEASE.files : RELEASE.files.filter((file) => !file.isWeights));
});

const storeGameThenCoach = oneAtATime(async () => {
  await storeGame();
  await store(RELEASE.files);
});

// Browsers activate a worker once the tabs of the last one have closed, so their files can go.
async function activate() {
  await clients.claim();
  if (registration.installing || registration.waiting) return; // some files are a newer release's
  const cache = await caches.open(CACHE);
  for (const key of await cache.keys()) {
    if (!RELEASE.files.some((file) => holds(key, file))) await cache.delete(key);
  }
  for (const name of await caches.keys()) {
    if (name !== CACHE && isOfThisScope(name)) await caches.delete(name);
  }
}

async function answer(request, path) {
  const options = { cacheName: CACHE, ignoreVary: true };
  const kept = await caches.match(SCOPE + path, options).catch(() => {});
  // A page from the HTTP cache might name files that the host no longer has.
  return kept ?? fetch(request, request.mode === "navigate" ? { cache: "no-cache" } : undefined);
}

addEventListener("install", (event) => event.waitUntil(storeGame()));
addEventListener("activate", (event) => event.waitUntil(activate()));
// At each visit, the page asks the newest worker to fill the copy. The reply is "" on failure.
addEventListener("message", (event) => {
  if (event.data !== "fill") return;
  const stored = storeGameThenCoach().then(() => RELEASE.id, () => "");
  event.waitUntil(stored.then((id) => event.ports[0].postMessage(id)));
});
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  const path = url.slice(SCOPE.length) || PAGE.path;
  const ours = STAMPED.test(path) || RELEASE.files.some((file) => file.path === path);
  if (event.request.method === "GET" && url.startsWith(SCOPE) && ours) {
    event.respondWith(answer(event.request, path));
  }
});
