// Keeps a release for offline play. The build puts the scripts that this uses above this line, and
// RELEASE: { id, files: [{ path, size, hash, isWeights, optionalAs }] }, whose last file is the game's page.
//
// A page names its scripts, Python and weights by stamped paths, which change with their content.
// So releases share one cache, any worker can serve any of them, and an update is only the new
// page taking the old one's place.
const SCOPE = registration.scope;
const CACHE = `twenty48:${SCOPE}`;
const STAMPED = /^(runtime|py|languages)\/[^/]+\.[0-9a-f]{8}[./]/;
const PAGE = RELEASE.files.at(-1);

const keyOf = ({ path, hash }) => new Request(SCOPE + path, { headers: { hash } });
const hashOf = (key) => key.headers.get("hash");
const holds = (key, { path, hash }) => key.url === SCOPE + path && hashOf(key) === hash;
const unstamped = (url) => url.slice(SCOPE.length).replace(/\.[0-9a-f]{8}(?=[./])/, "");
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
  const replacing = missing.filter((file) => !isStamped(file));
  const heldBack = await Promise.all(replacing.map(obtain));
  for (const file of missing.filter(isStamped)) await cache.put(keyOf(file), await obtain(file));
  for (const file of replacing) await cache.put(keyOf(file), heldBack.shift());
}

// Of the optional files, only those that the copy has already, in this release or an older one.
async function wantedFiles() {
  const kept = (await (await caches.open(CACHE)).keys()).map(({ url }) => unstamped(url));
  const isKept = ({ path }) => kept.includes(unstamped(SCOPE + path));
  const names = RELEASE.files.filter(isKept).map((file) => file.optionalAs);
  return RELEASE.files.filter((file) => !file.optionalAs || names.includes(file.optionalAs));
}

// A first copy does not wait for the coach's weights. One that replaces another does, or a player
// could lose the coach that they had.
const storeGame = oneAtATime(async () => {
  const files = await wantedFiles();
  const replacesAnother = await caches.match(SCOPE + PAGE.path, { ignoreSearch: true, ignoreVary: true });
  await store(replacesAnother ? files : files.filter((file) => !file.isWeights));
});

const storeCoach = oneAtATime(async () => store(await wantedFiles()));

async function fill(names) {
  await store(RELEASE.files.filter((file) => names.includes(file.optionalAs)));
  await storeGame();
  await storeCoach();
}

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
// At each visit, the page asks the newest worker to fill the copy, and names the optional files that
// it has used. The reply is "" on failure.
addEventListener("message", (event) => {
  const [request, ...names] = String(event.data).split(" ");
  if (request !== "fill") return;
  const stored = fill(names).then(() => RELEASE.id, () => "");
  event.waitUntil(stored.then((id) => event.ports[0].postMessage(id)));
});
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  // The plain page stands in for each language's own, and puts itself into that language.
  const path = url.slice(SCOPE.length).replace(/^(\w+)\.[\w-]+\.html$/, "$1.html") || PAGE.path;
  const ours = STAMPED.test(path) || RELEASE.files.some((file) => file.path === path);
  if (event.request.method === "GET" && url.startsWith(SCOPE) && ours) {
    event.respondWith(answer(event.request, path));
  }
});
