// How the page asks Python, and how files travel. It is the same whether the page is served or is
// the single file: only `send` differs. hosting/engine.py has the form of requests and replies.

import { carried, say } from "../assets/words.js";
import { bytesOf } from "./base64.js";
import { sendToServer } from "./to-server.js";
import { sendToWorker, startWorker } from "./to-worker.js";

/**
 * @typedef {{name: string, base64: string}} Carried A file, as it travels.
 *
 * @callback Send Settles after the last reply. To abort the signal stops the job.
 * @param {string} request
 * @param {(reply: string) => void} onReply
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */

/** @type {{served: boolean, uploadBytes: number, requestBytes: number}} As page.py gives it. */
const host = carried("host");
export const { served } = host;
const send = served ? sendToServer : sendToWorker;
const megabytes = host.uploadBytes / 1e6;

/** Resolves when the engine has started, or has failed to. There is no need to wait for it. */
export const ready = served ? Promise.resolve() : startWorker();
ready.then(() => performance.mark("engine ready"));

/**
 * Run a job. It rejects with a message for the person if the job fails.
 * @param {string} job
 * @param {object} args
 * @param {{signal?: AbortSignal, onProgress?: (done: number, total: number) => void}} [options]
 * @returns {Promise<any>}
 */
export async function ask(job, args, { signal, onProgress } = {}) {
  signal?.throwIfAborted();
  const request = JSON.stringify({ job, arguments: args });
  if (request.length > host.requestBytes) throw new Error(say("too_much", { megabytes }));
  let answer = { error: say("unfinished") };
  /** @param {string} line */
  const onReply = (line) => {
    const reply = JSON.parse(line);
    if (reply.progress) onProgress?.(reply.progress[0], reply.progress[1]);
    else answer = reply.answer;
  };
  await send(request, onReply, signal);
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** @type {(file: File) => Promise<Carried>} */
export async function upload(file) {
  const values = { file: file.name, megabytes };
  if (file.size > host.uploadBytes) throw new Error(say("file_too_large", values));
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) throw new Error(say("file_unreadable", values));
  return { name: file.name, base64: String(reader.result).split(";base64,")[1] ?? "" };
}

/** @type {(files: File[]) => Promise<Carried[]>} */
export async function uploadAll(files) {
  if (files.length > 1 && files.reduce((sum, file) => sum + file.size, 0) > host.uploadBytes) {
    throw new Error(say("files_too_large", { megabytes }));
  }
  return Promise.all(files.map(upload));
}

/** @type {(file: Carried, type?: string) => string} An address to revoke after use. */
export function addressOf({ base64 }, type = "application/octet-stream") {
  return URL.createObjectURL(new Blob([bytesOf(base64)], { type }));
}

/** @param {Carried} file */
export function download(file) {
  const link = Object.assign(document.createElement("a"), { download: file.name });
  link.href = addressOf(file);
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}
