// Starts PyScript, with real progress, and notices the failures that it keeps quiet about.
// It is not a module, so that it runs before the page is laid out.
const DOWNLOAD_SHARE = 0.9; // the rest of the bar is Python starting
const TYPES = { wasm: /^application\/wasm$/, mjs: /javascript/, js: /javascript/ };

const release = JSON.parse(document.querySelector("meta[name=release]").content || "{}");
const modules = [...document.querySelectorAll("link[rel=modulepreload]")].map((link) => link.href);
const bar = document.getElementById("loading-bar");
const isLoading = () => document.body.dataset.state === "loading";

function mislabelling({ ok, url, headers }) {
  const extension = url.split(".").pop();
  const type = headers.get("Content-Type");
  const needed = TYPES[extension];
  if (ok && needed && !needed.test(type)) return { extension, type };
}

// Browsers don't tell a page why they refused its code, so ask the host what it calls those files.
async function fail() {
  if (!isLoading()) return;
  const ask = (url) => plainFetch(url, { method: "HEAD", signal: AbortSignal.timeout(3000) });
  const urls = [...modules, ...Object.keys(release.startup)];
  const answers = await Promise.all(urls.map((url) => ask(url).then(mislabelling, () => {})));
  dispatchEvent(new CustomEvent("twenty48:failed", { detail: answers.find(Boolean) }));
}

// A background tab paints nothing, so don't wait long.
const firstPaint = new Promise((done) => {
  requestAnimationFrame(() => setTimeout(done));
  setTimeout(done, 100);
});

async function isKeptOffline(path) {
  try {
    return navigator.serviceWorker.controller && (await caches.match(path, { ignoreVary: true }));
  } catch {
    return false; // plain HTTP, or storage is blocked
  }
}

// Pyodide asks for its files late, tells no progress, and waits for ever on one that is cut or
// mislabelled. So fetch them all now, and hand each over when it is asked for.
function downloadAhead() {
  const total = Object.values(release.startup).reduce((sum, size) => sum + size);
  const advance = (bytes) => (bar.value += (DOWNLOAD_SHARE * bytes) / total);
  const started = new Map();

  async function obtain(path, size) {
    const { response, content } = download(path, size, "no-cache", advance); // never a bad copy
    // A kept file is here at once, and reading it twice would only cost time.
    if (await isKeptOffline(path)) advance(size);
    else content().catch(fail);
    if (mislabelling(await response)) fail();
    if (path.endsWith(".zip")) await firstPaint; // of the saved board: Python then holds the thread
    return response;
  }

  for (const [path, size] of Object.entries(release.startup)) {
    started.set(new URL(path, location).href, obtain(path, size));
  }
  globalThis.fetch = (url, options) => {
    const { href } = new URL(url, location);
    const response = started.get(href) ?? plainFetch(url, options);
    started.delete(href);
    if (!started.size) globalThis.fetch = plainFetch;
    return response;
  };
}

// PyScript opens an IndexedDB cache of packages, and a BroadcastChannel, and never starts where
// "block all cookies" forbids them. We load no packages, so an empty stand-in serves everywhere.
function standInForStorage() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB") ?? {};
  const standIn = { value: { open: () => answer(database) }, configurable: true };
  Object.defineProperty(globalThis, "indexedDB", standIn);
  addEventListener("py:ready", () => Object.defineProperty(globalThis, "indexedDB", real));
  try {
    new BroadcastChannel("twenty48").close();
  } catch {
    globalThis.BroadcastChannel = class extends EventTarget {
      postMessage() {}
      close() {}
    };
  }
}

// Pyodide avoids a crash of iPadOS 18 (pyodide#5670) if it finds a "Mac" with a touch screen, but a
// worker's navigator says nothing of touch. So the script that PyScript makes for a worker is told.
function tellWorkersOfIPad() {
  const { platform, maxTouchPoints } = navigator;
  if (platform !== "MacIntel" || maxTouchPoints <= 1) return;
  const facts = { platform: { value: platform }, maxTouchPoints: { value: maxTouchPoints } };
  const preface = `Object.defineProperties(navigator, ${JSON.stringify(facts)});`;
  const urlOf = URL.createObjectURL;
  URL.createObjectURL = (blob) =>
    urlOf(TYPES.js.test(blob.type) ? new Blob([preface, blob], { type: blob.type }) : blob);
}

async function start() {
  addEventListener("py:done", whenStalled(fail));
  addEventListener("py:done", fail); // does nothing if main.py got the game going
  addEventListener("unhandledrejection", fail);
  downloadAhead();
  standInForStorage();
  tellWorkersOfIPad();
  const { hooks } = await import(modules.find((url) => url.endsWith("/core.js")));
  hooks.worker.onBeforeRunAsync.clear(); // its one default needs 'unsafe-eval'
}

if (isLoading()) start().catch(fail);
