// Starts PyScript, with real progress, and notices the failures that it keeps quiet about.
// It is not a module, so that it runs before the page is laid out.
const DOWNLOAD_SHARE = 0.9; // the rest of the bar is Python starting
const HEAD_START_MS = 2500; // the longest that the starter has the link to itself
const TYPES = { wasm: /^application\/wasm$/, mjs: /javascript/, js: /javascript/ };

const release = JSON.parse(document.querySelector("meta[name=release]").content || "{}");
const bar = document.getElementById("loading-bar");
const isStarting = () => ["loading", "early"].includes(document.body.dataset.state);
const importFile = (path) => import(new URL(path, location));
const firstPaint = nextPaint();
const pythonDone = new Promise((done) => addEventListener("py:done", done));
const fetchedAhead = new Map(); // by address, how to get each response that has yet to be asked for

function mislabelling({ ok, url, headers }) {
  const extension = url.split(".").pop();
  const type = headers.get("Content-Type");
  const needed = TYPES[extension];
  if (ok && needed && !needed.test(type)) return { extension: `.${extension}`, type };
}

async function wellLabelled(response) {
  if (mislabelling(await response)) throw new Error("A file is mislabelled");
}

// Browsers don't tell a page why they refused its code, so ask the host what it calls those files.
async function fail() {
  if (!isStarting()) return;
  const ask = async (url) => plainFetch(url, { method: "HEAD", signal: AbortSignal.timeout(3000) });
  const urls = [release.pyscript, ...release.modules, ...Object.keys(release.startup)];
  const answers = await Promise.all(urls.map((url) => ask(url).then(mislabelling, () => {})));
  await starter.pause(); // the message covers the board
  starter.giveWay();
  const detail = { mislabelled: answers.find(Boolean), hasSavedMoves: starter.hasSavedMoves() };
  dispatchEvent(new CustomEvent("twenty48:failed", { detail }));
}

async function isKeptOffline(path) {
  return offline.isInUse() && optional(() => caches.match(path, { ignoreVary: true }).catch(() => {}));
}

function answerFetch(path, respond) {
  fetchedAhead.set(new URL(path, location).href, respond);
  globalThis.fetch = (url, options) => {
    const { href } = new URL(url, location);
    const response = fetchedAhead.get(href)?.() ?? plainFetch(url, options);
    fetchedAhead.delete(href);
    if (!fetchedAhead.size) globalThis.fetch = plainFetch;
    return response;
  };
}

// Pyodide asks for its files late, tells no progress, and waits for ever on one that is cut or
// mislabelled. So fetch them all now, and hand each over when it is asked for.
function downloadAhead() {
  const total = Object.values(release.startup).reduce((sum, size) => sum + size);
  const advance = (bytes) => (bar.value += (DOWNLOAD_SHARE * bytes) / total);

  async function obtain([path, size]) {
    const { response, content } = download(path, size, "no-cache", advance); // never a bad copy
    answerFetch(path, async () => {
      // Python holds the thread once it has these, so the player or the saved board goes first.
      if (!starter.isOff()) await arrived.then(starter.pause);
      else if (path.endsWith(".zip")) await firstPaint;
      return response;
    });
    // A kept file is here at once, and reading it twice would only cost time.
    const whole = isKeptOffline(path).then((isKept) => (isKept ? advance(size) : content()));
    await Promise.all([whole, wellLabelled(response)]);
  }

  const arrived = Promise.all(Object.entries(release.startup).map(obtain));
  return arrived.then(starter.noteArrival);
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

// PyScript runs a script as soon as it is in the page.
function run(name) {
  document.body.append(document.querySelector(`template[data-runs=${name}]`).content);
}

async function loadPyScript() {
  if (!("sessionStorage" in globalThis)) globalThis.sessionStorage = null; // Pyodide knows a page by it
  globalThis.Worker ??= class {}; // PyScript extends it as it loads, though only the coach needs one
  standInForStorage();
  tellWorkersOfIPad();
  const { hooks } = await importFile(release.pyscript);
  hooks.worker.onBeforeRunAsync.clear(); // its one default needs 'unsafe-eval'
}

// Ends when the starter is taking moves, or has failed. PyScript is given only whole files.
async function runStarter() {
  async function obtain([path, size]) {
    const { response, content } = download(path, size, "no-cache");
    await Promise.all([content(), wellLabelled(response)]);
    return [path, response];
  }

  const files = Promise.all(Object.entries(release.starter.files).map(obtain));
  const [responses] = await Promise.all([files, importFile(release.starter.module)]);
  if (starter.isOff()) return;
  for (const [path, response] of responses) answerFetch(path, () => response);
  run("starter");
  await new Promise((done) => {
    addEventListener("mpy:done", done);
    addEventListener("unhandledrejection", () => setTimeout(done)); // more of them may follow
  });
}

// Making the copy would slow Python's start, so it comes after. But a player on the starter may
// never pause for Python, and their copy is made as soon as its files have arrived.
async function keepOffline() {
  if (starter.isOff()) await pythonDone;
  offline.keep();
  addEventListener("online", () => offline.keep());
}

// The starter goes first, so that it has the link, and its errors are not taken for Pyodide's.
async function start() {
  const pyScript = loadPyScript();
  pyScript.catch(fail);
  if (!starter.isOff()) {
    const timeUp = new Promise((done) => setTimeout(done, HEAD_START_MS));
    await Promise.race([runStarter().catch(starter.giveWay), timeUp]);
  }
  pythonDone.then(whenStalled(fail, starter.isHoldingBack)).then(() => starter.isHandingOver() || fail());
  addEventListener("unhandledrejection", fail);
  const files = downloadAhead();
  const modules = Promise.all(release.modules.map(importFile));
  Promise.all([pyScript, files, modules]).then(keepOffline, fail);
  if (!starter.isOff()) await modules.then(starter.pause);
  run("game");
}

if (isStarting()) start().catch(fail);
