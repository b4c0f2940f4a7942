// The starter's link to the page: whether it runs, where its moves are kept, and when the whole
// game takes over. The starter itself is py/starter/, and docs/starter.md describes both.

// A background tab paints nothing, so don't wait long.
const nextPaint = () =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, 100);
  });

globalThis.starter = (() => {
  const PAUSE_MS = 1200;
  // Only links that are spelt exactly as the game writes them, with nothing to fold or tidy.
  const CHALLENGE = /^seed=(?=[^&]{1,100}(&|$))[a-z0-9]+(([-_]|%20)[a-z0-9]+)*(&size=[35-8])?$/;
  const DAILY = /^daily=(2\d{3}-\d\d-\d\d)$/;

  const progress = document.getElementById("loading");
  const place = placeInAddress();
  const key = `twenty48:probe:early:${place}`;
  const fingers = new Set();
  let phase = place && isFirstVisit() ? "loading" : "off"; // and between those, "playing"
  let wholeGame = "downloading"; // then "arrived", and "ready" once it asks to take over
  let game = ""; // as text
  let isCalledFor = false; // so that it need not wait for a pause
  let lastInputAt = 0;
  let waitsForPause = 0;

  // By the name that the whole game has for it. Nothing, if the starter cannot be sure.
  function placeInAddress() {
    const fragment = location.hash.slice(1);
    if (!fragment) return "own=4";
    if (fragment === "daily") return `daily=${today()}`;
    const day = DAILY.exec(fragment)?.[1];
    const isDaily = day && new Date(day).toJSON()?.startsWith(day);
    if (isDaily || CHALLENGE.test(fragment)) return fragment;
  }

  function today() {
    const now = new Date();
    return new Date(now - now.getTimezoneOffset() * 60_000).toJSON().split("T")[0];
  }

  function isFirstVisit() {
    const isOurs = (name) => name.startsWith("twenty48:") && ![key, "twenty48:language"].includes(name);
    // The whole game leaves notes in sessionStorage, so those show that it has run in this tab.
    const hasOurs = (storage) => optional(() => Object.keys(globalThis[storage]).some(isOurs));
    return !(offline.isInUse() || hasOurs("sessionStorage") || hasOurs("localStorage"));
  }

  // MicroPython cannot catch what JavaScript throws, so storage is reached from here.
  function read() {
    if (starter.isSaving) game = optional(() => localStorage.getItem(key)) ?? game;
    return game;
  }

  function write(text) {
    game = text;
    starter.isSaving = false;
    optional(() => {
      localStorage.setItem(key, text);
      starter.isSaving = true;
    });
  }

  function begin() {
    phase = "playing";
    waiting.pressAfter(() => (document.body.dataset.state = "early"));
    progress.hidden = !isCalledFor;
    if (location.hash === "#daily") optional(() => history.replaceState(null, "", `#${place}`));
    lastInputAt = performance.now(); // a first move is likely now
    const watch = (kinds, note) => kinds.forEach((kind) => addEventListener(kind, guarded(note), true));
    watch(["keydown", "pointerup"], () => (lastInputAt = performance.now()));
    watch(["pointerdown"], (event) => fingers.add(event.pointerId));
    watch(["pointerup", "pointercancel"], (event) => fingers.delete(event.pointerId));
    watch(["contextmenu", "visibilitychange"], () => fingers.clear()); // no pointerup may follow
  }

  // From here on the page loads as it would without the starter.
  function giveWay() {
    if (document.body.dataset.state === "early") {
      document.body.dataset.state = "loading";
      progress.hidden = false;
    }
    phase = "off";
  }

  function guarded(handler) {
    return (event) => {
      try {
        if (phase === "playing") handler(event);
      } catch (error) {
        giveWay();
        reportError(error);
      }
    };
  }

  function callWholeGame(button) {
    if (button) waiting.press(button);
    isCalledFor = true;
    progress.hidden = false;
  }

  // A move waits behind a press that is about to act. While the link is still the delay, it is
  // played instead, and withdraws the presses that were meant for the board before it.
  function mayMove(move) {
    if (isCalledFor && wholeGame !== "downloading") {
      waiting.move(move);
      return false;
    }
    waiting.withdrawAllBut("open-menu");
    isCalledFor = false;
    progress.hidden = waiting.isEmpty();
    return true;
  }

  // Python holds the thread several times as it starts, and each of those steps waits for this.
  async function pause() {
    const isPaused = () => !fingers.size && (isCalledFor || performance.now() - lastInputAt > PAUSE_MS);
    waitsForPause += 1;
    await nextPaint(); // lets in the input that queued up during the step before
    while (phase === "playing" && !isPaused()) await new Promise((done) => setTimeout(done, 50));
    waitsForPause -= 1;
  }

  // No event can come between the starter's last and the whole game's first.
  async function handOver(takeOver) {
    wholeGame = "ready";
    if (phase === "playing") await pause();
    phase = "off";
    await waiting.pressAfter(() => takeOver(starter.isSaving ? "" : game));
  }

  if (phase === "loading") {
    addEventListener("mpy:done", () => phase === "playing" || giveWay());
    addEventListener("popstate", () => {
      if (phase === "playing") scrollTo(0, 0); // to the progress bar
      waiting.withdrawAllBut();
      giveWay(); // only the whole game follows a link
    });
  }

  return {
    // For py/starter/.
    place,
    isSaving: true,
    read,
    write,
    begin,
    giveWay,
    guarded,
    callWholeGame,
    mayMove,
    // For js/start.js and the whole game.
    pause,
    handOver,
    noteArrival: () => (wholeGame = "arrived"),
    isOff: () => phase === "off",
    isHoldingBack: () => waitsForPause > 0,
    isHandingOver: () => wholeGame === "ready",
    hasSavedMoves: () => starter.isSaving && /"moves": ?"[urdl]/.test(game),
  };
})();
