// Presses that wait for Python. Each is of a button, which shows that it is waiting.
globalThis.waiting = (() => {
  const DIRECTIONS = ["up", "right", "down", "left"];
  const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

  let buttons = [];
  let hasStarted = false;

  const arrow = (direction) => document.querySelector(`#pad [value=${direction}]`);
  const cells = () => [...document.querySelectorAll("#board [data-cell]")].map((cell) => cell.dataset.cell).join();

  function keepOnly(kept) {
    buttons.forEach((button) => button.removeAttribute("aria-busy"));
    buttons = kept;
    buttons.forEach((button) => button.setAttribute("aria-busy", "true"));
  }

  const add = (button) => keepOnly([...buttons, button]);

  // A move at the saved board is played when the game starts. Any after it would be blind.
  function takeOneMove(letters) {
    const seen = cells();
    const keys = { wasd: ["KeyW", "KeyD", "KeyS", "KeyA"], hjkl: ["k", "l", "j", "h"] }[letters] ?? [];
    let origin, taken;

    function take(direction) {
      if (taken || !direction || scrollY > 0) return;
      taken = arrow(direction);
      if (!hasStarted) add(taken);
      else if (cells() === seen) taken.click(); // it was made while Python held the thread
    }

    // js/guard.js has stopped each event that is too early for Python.
    const onEarly = (kind, handle) => addEventListener(kind, (event) => event.cancelBubble && handle(event), true);
    onEarly("keydown", ({ key, code, altKey, ctrlKey, metaKey }) => {
      const index = Math.max(ARROWS.indexOf(key), keys.indexOf(code), keys.indexOf(key));
      if (!(altKey || ctrlKey || metaKey)) take(DIRECTIONS[index]);
    });
    onEarly("pointerdown", (event) => {
      origin = event.isPrimary && event.button === 0 && event.target.closest(".swipe-area") && event;
    });
    addEventListener("pointercancel", () => (origin = null), true);
    addEventListener("pointerup", ({ clientX, clientY }) => {
      if (!origin) return;
      const [across, down] = [clientX - origin.clientX, clientY - origin.clientY];
      origin = null;
      const leads = (way, other) => Math.abs(way) >= Math.max(release.swipe.shortest, release.swipe.slanted * Math.abs(other));
      if (leads(across, down)) take(across > 0 ? "right" : "left");
      if (leads(down, across)) take(down > 0 ? "down" : "up");
    }, true);
  }

  // They were meant for the board that was on screen, so they lapse if the game starts on another.
  async function pressAfter(start) {
    const seen = cells();
    start();
    await null; // js/guard.js notices that the game is running
    const pressed = cells() === seen ? buttons : [];
    keepOnly([]);
    hasStarted = true;
    pressed.forEach((button) => button.click());
  }

  return {
    // However often it is pressed meanwhile, a button acts once.
    press: (button) => buttons.includes(button) || add(button),
    move: (direction) => add(arrow(direction)),
    withdrawAllBut: (id) => keepOnly(buttons.filter((button) => button.id === id)),
    isEmpty: () => !buttons.length,
    takeOneMove,
    pressAfter,
  };
})();
