// Send a request to one of the single file's engines. Each is a worker that runs worker.js. It has
// no threads, so Cancel ends it and starts another.

import { carried, say } from "../assets/words.js";

/**
 * @typedef {object} Job
 * @property {string} request
 * @property {boolean} long It can be cancelled.
 * @property {(reply: string) => void} onReply
 * @property {() => void} resolve
 * @property {(reason: unknown) => void} reject
 *
 * @typedef {{worker: Worker, started: boolean, job?: Job}} Engine
 * @typedef {{kind: "started" | "progress" | "answer" | "failed", text: string}} Message
 */

const MOST_ENGINES = 2;
const PATIENCE = 1500; // Milliseconds behind a long job, before another engine is started.

/** @type {Set<Engine>} */
const engines = new Set();
/** @type {Set<Job>} In the order of their asking. */
const waiting = new Set();

/** The engine comes last in the file, so the page may be in use before it has arrived. */
const arrived = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(null);
});

/** @returns {Promise<void>} Resolves when the new engine has started, or has failed to. */
export function startWorker() {
  // From a disk, Chromium starts no module worker from a blob.
  const source = `data:text/javascript,${encodeURIComponent(carried("worker"))}`;
  /** @type {Engine} */
  const engine = { worker: new Worker(source, { type: "module" }), started: false };
  engines.add(engine);
  arrived.then(() => engine.worker.postMessage(document.getElementById("engine")?.textContent));
  return new Promise((resolve) => {
    /** @param {Message} message */
    const onMessage = (message) => {
      if (engines.has(engine)) hear(engine, message);
      resolve();
    };
    engine.worker.onmessage = ({ data }) => onMessage(data);
    engine.worker.onerror = () => onMessage({ kind: "failed", text: "" });
  });
}

/** @type {(engine: Engine, message: Message) => void} */
function hear(engine, { kind, text }) {
  if (kind === "failed") return fail(engine);
  engine.started = true;
  engine.job?.onReply(text);
  if (kind === "answer") {
    engine.job?.resolve();
    engine.job = undefined;
  }
  dealOut();
}

/** @param {Engine} engine */
function fail(engine) {
  if (engine.started) return restart(engine, new Error(say("engine_failed")));
  end(engine);
  if (engines.size) return;
  for (const job of waiting) job.reject(new Error(say("cannot_start")));
  waiting.clear();
}

/** @param {Engine} engine */
function end(engine) {
  engine.worker.terminate();
  engines.delete(engine);
}

/** @type {(engine: Engine, reason: unknown) => void} */
function restart(engine, reason) {
  engine.job?.reject(reason);
  end(engine);
  if (!engines.size) startWorker();
}

function dealOut() {
  for (const engine of engines) {
    const [job] = waiting;
    if (job && engine.started && !engine.job) {
      waiting.delete(job);
      engine.job = job;
      engine.worker.postMessage(job.request);
    }
  }
}

/** @param {Job} job A long job in one part must not hold up the moves in another. */
function watch(job) {
  const running = [...engines].map((engine) => engine.job);
  setTimeout(() => {
    if (!waiting.has(job) || engines.size >= MOST_ENGINES) return;
    if ([...engines].every((each) => each.job?.long && running.includes(each.job))) startWorker();
    else watch(job);
  }, PATIENCE);
}

/** @type {import("./transport.js").Send} */
export function sendToWorker(request, onReply, signal) {
  return new Promise((resolve, reject) => {
    const job = { request, long: Boolean(signal), onReply, resolve, reject };
    signal?.addEventListener("abort", () => {
      const engine = [...engines].find((each) => each.job === job);
      if (engine) restart(engine, signal.reason);
      else if (waiting.delete(job)) reject(signal.reason);
    });
    if (!engines.size) startWorker();
    waiting.add(job);
    dealOut();
    watch(job);
  });
}
