// node in_pyodide.mjs STDLIB.zip SCRIPT.py FOLDER
// Runs a script on the interpreter that players get. It sees the checkout at /checkout and FOLDER at /out.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import pyscript from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [stdLibURL, script, folder] = process.argv.slice(2);
// Bytecode without column numbers is smaller; tracebacks still have their lines.
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.mountNodeFS("/out", folder);
pyodide.FS.mkdir("/pyscript");
for (const [name, source] of Object.entries(pyscript.pyscript)) {
  pyodide.FS.writeFile(`/pyscript/${name}`, source);
}
try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
