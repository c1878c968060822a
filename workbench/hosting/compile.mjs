// Run by Node.js in Pyodide's folder: compile the modules of each zip that is named, in place.
// Only Pyodide's own Python can write the bytecode that it reads.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
const pyodide = await loadPyodide();
const compileZip = pyodide.runPython(`
import importlib.util, marshal, zipfile

# The flag says that no source is to be compared, so the next eight bytes go unread.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

def compile_zip(source, target, optimize):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                name, content = name + "c", HEADER + marshal.dumps(code)
            new.writestr(zipfile.ZipInfo(name), content)

compile_zip
`);

for (const name of process.argv.slice(2)) {
  pyodide.FS.writeFile("/source.zip", readFileSync(name));
  // Without its docstrings, the standard library is a megabyte smaller.
  compileZip("/source.zip", "/compiled.zip", name === "python_stdlib.zip" ? 2 : 0);
  writeFileSync(name, pyodide.FS.readFile("/compiled.zip"));
}
