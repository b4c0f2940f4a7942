// Starts PyScript, with real progress, and notices the failures that it keeps quiet about.
const STALL_MS = 45_000;
const SWAP_MS = 3_000;
const DOWNLOAD_SHARE = 0.9; // the rest of the bar is Python starting

const fail = () => dispatchEvent(new Event("twenty48:failed"));
let watchdog;

function reportProgress(fraction) {
  document.getElementById("loading-bar").value = fraction;
  clearTimeout(watchdog);
  watchdog = setTimeout(fail, STALL_MS);
}

// Pyodide asks for its files one after another. Fetch them all now, and hand each over when asked.
function downloadAhead() {
  const { modules, sizes } = JSON.parse(document.querySelector("meta[name=downloads]").content);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const plainFetch = fetch;
  const started = new Map();
  let received = 0;

  function advance(bytes) {
    received += bytes;
    reportProgress((DOWNLOAD_SHARE * received) / total);
  }

  async function count(response, size) {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    // From the offline copy a file is here at once, and reading it twice would only cost time.
    if (navigator.serviceWorker?.controller) return advance(size);
    const reader = response.clone().body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) advance(chunk.length);
  }

  for (const href of modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  for (const [path, size] of Object.entries(sizes)) {
    const response = plainFetch(path, { cache: "no-cache" }); // a retry must not get a bad copy
    response.then((arrived) => count(arrived, size)).catch(fail);
    started.set(new URL(path, location).href, response);
  }
  globalThis.fetch = (url, options) => {
    const { href } = new URL(url, location);
    const response = started.get(href) ?? plainFetch(url, options);
    started.delete(href);
    if (!started.size) globalThis.fetch = plainFetch;
    return response;
  };
}

// Pyodide only logs a .wasm file that will not compile, and then waits for ever.
function watchCompilation() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(fail);
    return instance;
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

// A reload is the moment to swap releases. Doing it here also rescues one whose Python is broken.
// Browsers swap only while the old worker is idle, so nothing else may be fetched meanwhile.
async function takeWaitingUpdate() {
  const workers = navigator.serviceWorker;
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const waiting = reloaded && workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  await document.fonts.ready;
  workers.oncontrollerchange = () => location.reload();
  waiting.postMessage("activate");
  await new Promise((done) => setTimeout(done, SWAP_MS));
  workers.oncontrollerchange = null; // too late: it would interrupt a game
}

// The saved board is painted first. A background tab paints nothing, so don't wait long.
const firstPaint = () =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, 100);
  });

async function start() {
  await Promise.allSettled([firstPaint(), takeWaitingUpdate()]);
  reportProgress(0);
  downloadAhead();
  watchCompilation();
  standInForStorage();
  addEventListener("unhandledrejection", fail);
  addEventListener("py:done", fail); // does nothing if main.py got the game going
  const { hooks } = await import("../runtime/pyscript/core.js");
  hooks.worker.onBeforeRunAsync.clear(); // its one default needs 'unsafe-eval'
}

if (document.body.dataset.state === "loading") start().catch(fail);
