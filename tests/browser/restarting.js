// Ends the game and starts it again in one page, on the interpreters that are running.
({
  STOP: `
import asyncio, sys
while others := asyncio.all_tasks() - {asyncio.current_task()}:
    for task in others:
        task.cancel()
    await asyncio.wait(others)
for name in list(sys.modules):
    if name.startswith("twenty48.browser"):
        del sys.modules[name]
`,
  // Each start of the game asks for a worker of the same name, and PyScript makes only one.
  KEEP_WORKER: `
import pyscript
async def named_worker(source, name, create=pyscript.create_named_worker, made=set()):
    if name in made:
        return await pyscript.workers[name]
    made.add(name)
    return await create(source, name)
pyscript.create_named_worker = named_worker
`,

  // But for those of axe-core and Playwright, a new one was left by a test or by its clock.
  globals: () => Object.getOwnPropertyNames(window).filter((name) => !/^axe$|^__(core-js|playwright)/.test(name)),

  python(text) {
    document.body.append(Object.assign(document.createElement("script"), { type: "py", text }));
    return new Promise((done) => addEventListener("py:done", () => done()));
  },

  async prepare() {
    await this.python(this.KEEP_WORKER);
    window.loadedWith = [...this.globals(), "loadedWith"];
  },

  isAsLoaded() {
    const isStill = scrollY === 0 && visualViewport.scale === 1;
    return isStill && this.globals().every((name) => window.loadedWith?.includes(name));
  },

  async stop() {
    await this.python(this.STOP);
    for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
    document.body.style.display = "none"; // so that whatever observes a size has its last say
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    this.replace("");
  },

  async start(html) {
    // The scripts after the last template fetch the interpreter, and the policy is still in force.
    const page = html.slice(0, html.lastIndexOf("</template>")) + "</template>";
    await this.replace(page.replace(/<meta http-equiv="Content-Security-Policy".*?>/, ""));
    run("game");
  },

  replace(html) {
    const { state } = history;
    document.open(); // which also removes every listener
    history.replaceState(state, "");
    const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
    document.write(html);
    document.close();
    return parsed;
  },
})
