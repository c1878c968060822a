// The page's one way to Python, and files up and down.

/** @typedef {{name: string, base64: string}} Packed A file as it travels. */

/** @type {(job: string, args: object, options?: {signal?: AbortSignal, onProgress?: (done: number, total: number) => void}) => Promise<any>} */
export async function ask(job, args, { signal } = {}) {
  const body = JSON.stringify(args);
  const response = await fetch(job, { method: "POST", body, signal }).catch(() => {
    throw new Error("The workbench has stopped. Your work is still here: start it again.");
  });
  const answer = await response.json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** @param {Packed} file */
export function download({ name, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @type {(file: File) => Promise<Packed>} */
export const upload = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] });
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
