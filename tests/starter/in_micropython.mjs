// node in_micropython.mjs < {"modules": {PATH: TEXT}, "script": TEXT}
import { json } from "node:stream/consumers";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

const { modules, script } = await json(process.stdin);
const python = await loadMicroPython();
for (const [path, text] of Object.entries(modules)) {
  python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  python.FS.writeFile(path, text);
}
python.runPython(script);
