// The single file's engine: Pyodide, with the package. The first message holds their files, each
// gzipped and in base64. Every later one is a request.

import { bytesOf } from "./base64.js";

const NOWHERE = "https://engine.invalid/"; // Pyodide wants an address. Nothing is sent to it.

/** @type {(kind: import("./to-worker.js").Message["kind"], text?: string) => void} */
const tell = (kind, text = "") => postMessage({ kind, text });

/** @param {Record<string, string>} files */
async function start(files) {
  /** @type {(name: string, type?: string) => Response} */
  const opened = (name, type = "application/octet-stream") => {
    const packed = new Blob([bytesOf(files[name])]).stream();
    const headers = { "Content-Type": type };
    return new Response(packed.pipeThrough(new DecompressionStream("gzip")), { headers });
  };
  /** @param {string} name */
  const imported = async (name) =>
    import(URL.createObjectURL(await opened(name, "text/javascript").blob()));

  self.fetch = async (address) => opened(String(address).replace(NOWHERE, ""), "application/wasm");
  const packages = opened("packages.zip").arrayBuffer();
  const [loader, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(imported));
  const pyodide = await loader.loadPyodide({
    createPyodideModule: runtime.default,
    lockFileContents: await opened("pyodide-lock.json").text(),
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
  });
  pyodide.unpackArchive(await packages, "zip", { extractDir: pyodide.sitePackages });
  return pyodide.pyimport("workbench.hosting.engine").answer;
}

/** @param {string} line */
const sendProgress = (line) => tell("progress", line);

self.onmessage = ({ data: files }) =>
  start(JSON.parse(files)).then((answer) => {
    self.onmessage = ({ data: request }) => tell("answer", answer(request, sendProgress));
    tell("started");
  }, reportError); // The page hears of it as it does of any error that is not caught.
