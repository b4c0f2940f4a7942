// Ends the game and starts it again in one page. Only the interpreter and its imports are kept.
({
  // The coach's link stays, since it counts the workers' names, which cannot be used twice.
  STOP: `
import asyncio, sys
while others := asyncio.all_tasks() - {asyncio.current_task()}:
    for task in others:
        task.cancel()
    await asyncio.wait(others)
for name in list(sys.modules):
    if name.startswith("twenty48.browser") and not name.endswith(".coach_link"):
        del sys.modules[name]
`,

  // But for those of axe-core and Playwright, a new one was left by a test or by its clock.
  globals: () => Object.getOwnPropertyNames(window).filter((name) => !/^axe$|^__(core-js|playwright)/.test(name)),

  isAsLoaded(loaded) {
    const isRunning = !/loading|early|failed|undefined/.test(document.body.dataset.state);
    const isStill = scrollY === 0 && visualViewport.scale === 1;
    return isRunning && isStill && this.globals().every((name) => loaded.includes(name));
  },

  // Gives whether all has stopped: a worker that is just being made cannot be.
  async stop() {
    const stopped = new Promise((done) => addEventListener("py:done", done));
    const script = Object.assign(document.createElement("script"), { type: "py", text: this.STOP });
    document.body.append(script);
    await stopped;
    const workers = [...document.querySelectorAll("script[worker]")].map(({ xworker }) => xworker);
    if (!workers.every(Boolean)) return false;
    workers.forEach((worker) => worker.terminate());
    for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
    document.body.style.display = "none"; // so that whatever observes a size has its last say
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    document.open(); // which also removes every listener
    document.close();
    localStorage.clear();
    sessionStorage.clear();
    return true;
  },

  async start({ address, html, storage }) {
    Object.assign(localStorage, storage);
    history.replaceState(null, "", address);
    document.open();
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    // The scripts that follow the last template fetch the interpreter.
    document.write(html.slice(0, html.lastIndexOf("</template>")) + "</template>");
    document.close();
    await parsed;
    run("game");
  },
})
