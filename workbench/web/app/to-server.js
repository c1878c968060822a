// Send a request to the server that served the page.

import { say } from "../assets/words.js";

/** @type {import("./transport.js").Send} */
export async function sendToServer(request, onReply, signal) {
  try {
    // Under the page's own policy on referrers, a browser may give its origin as "null".
    const options = { method: "POST", body: new Blob([request]), signal };
    const response = await fetch(location.href, { ...options, referrerPolicy: "same-origin" });
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const lines = read.value.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (line) onReply(line);
    }
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error(say("server_stopped"), { cause });
  }
}
