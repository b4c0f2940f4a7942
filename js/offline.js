// The offline copy and updates, from the page's side. js/service-worker.js is the other.
// It needs no Python, so that a newcomer's copy is made while they play on the starter.
globalThis.offline = (() => {
  const NUDGE_MS = 10_000; // Firefox ends a worker a minute after its last event, however busy it is
  const PATIENCE_MS = 8000;
  const SCRIPT = "service-worker.js";

  const workers = optional(() => navigator.serviceWorker); // none over plain HTTP
  const isInUse = () => Boolean(workers?.controller);
  const used = new Set([language.tag]); // names of optional files
  let isFirstCopy, tellReady, tellUpdate;
  const ready = new Promise((done) => (tellReady = done));
  const update = new Promise((done) => (tellUpdate = done));

  // Has a worker store what its release lacks. Gives that release's id, or "" on failure.
  function fill(worker) {
    let nudging;
    return new Promise((done) => {
      function ask() {
        if (worker.state === "redundant") return done("");
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => done(data);
        worker.postMessage(["fill", ...used].join(" "), [port2]);
      }
      nudging = setInterval(ask, NUDGE_MS);
      ask();
    }).finally(() => clearInterval(nudging));
  }

  async function register() {
    // Registering again would wait until an update that is under way had arrived.
    const known = await workers.getRegistration();
    return known?.scope === new URL(".", location).href ? known : workers.register(SCRIPT);
  }

  // Gives whether the newest worker has stored all of its release.
  async function complete() {
    const registration = await register();
    registration.onupdatefound = () => keep();
    isFirstCopy ??= !registration.active;
    const newcomer = registration.installing ?? registration.waiting;
    const stored = await fill(newcomer ?? registration.active);
    if (!stored) return false;
    await workers.ready;
    if (newcomer && stored !== release.id) tellUpdate();
    else if (isFirstCopy) tellReady();
    return true;
  }

  // Makes the copy whole, with the optional files of these names, now and after every update.
  async function keep(...names) {
    names.forEach((name) => used.add(name));
    if (!release.offline) return false;
    return complete().catch((error) => console.info(`Not ready for offline play: ${error}`));
  }

  // For when a file of ours did not arrive: whether a reload would start another release.
  async function isOutdated() {
    const newest = await fetch(SCRIPT, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
    const script = await newest.text();
    if (!script.startsWith("const RELEASE") || script.includes(release.id)) return false;
    if (!isInUse()) return true;
    await (await register()).update();
    return keep();
  }

  return {
    isInUse,
    keep,
    isOutdated: () => isOutdated().catch(() => false),
    // One is called on a first visit, once the game and the coach are both stored. The other is
    // called when a reload would start another release.
    watch(onReady, onUpdate) {
      ready.then(onReady);
      update.then(onUpdate);
    },
  };
})();
