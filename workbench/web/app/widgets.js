// The controls that every part shares. Their style is in app.css.

import { html } from "../assets/board.js";
import { say } from "../assets/words.js";
import { ask } from "./transport.js";

/** @typedef {import("../assets/board.js").Children} Children */

const NAMES_IN_VIEW = 3;

/**
 * @param {Children} text
 * @param {() => unknown} onClick
 * @param {object} [attributes]
 */
export function button(text, onClick, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") onClick();
  });
  return element;
}

/** @type {(text: string, onClick: () => unknown) => HTMLElement} A screen's next step. */
export const primary = (text, onClick) => button(text, onClick, { class: "primary" });

/** @type {(...children: Children[]) => HTMLElement} Controls side by side. */
export const row = (...children) => html("div", { class: "row" }, children);

/** @type {(name: string, about: string, onClick: () => unknown) => HTMLElement} One of a list. */
export const choice = (name, about, onClick) =>
  button([html("b", {}, `${name} `), html("span", { class: "aside" }, about)], onClick);

/**
 * A text field that outlasts a reload, but not the tab, as the computer may be a shared one.
 * @type {(key: string, tag: "input" | "textarea", attributes: object) => HTMLInputElement}
 */
export function keptField(key, tag, attributes) {
  const box = /** @type {HTMLInputElement} */ (html(tag, attributes));
  box.value = ifStored(() => sessionStorage.getItem(key)) ?? "";
  box.addEventListener("input", () => ifStored(() => sessionStorage.setItem(key, box.value)));
  return box;
}

/** @type {(sizes: number[]) => [number, string][]} Options for `select`. */
export const squares = (sizes) => sizes.map((size) => [size, say("square", { size })]);

/**
 * Unlike `disabled`, this leaves the focus where it is.
 * @param {HTMLElement} control
 * @param {unknown} enabled
 */
export const enable = (control, enabled) => control.setAttribute("aria-disabled", String(!enabled));

/**
 * Replace what an element holds.
 * @param {HTMLElement} element
 * @param {Children[]} children
 */
export const fill = (element, ...children) =>
  element.replaceChildren(...html("div", {}, children).childNodes);

/** @type {(text: string, control: HTMLElement) => HTMLElement} A control under its label. */
export const field = (text, control) =>
  html("label", { class: "field" }, html("span", {}, text), control);

/**
 * @param {[string | number, string][]} options Each value, with its text.
 * @param {(value: string) => void} [onChange]
 */
export function select(options, onChange) {
  const items = options.map(([value, text]) => html("option", { value }, text));
  const element = /** @type {HTMLSelectElement} */ (html("select", {}, items));
  element.addEventListener("change", () => onChange?.(element.value));
  return element;
}

/**
 * @param {string} text
 * @param {(checked: boolean) => void} [onChange]
 */
export function checkbox(text, onChange) {
  const input = /** @type {HTMLInputElement} */ (html("input", { type: "checkbox" }));
  input.addEventListener("change", () => onChange?.(input.checked));
  return { input, element: html("label", { class: "checkbox" }, input, text) };
}

/**
 * A button that asks for files.
 * @param {string} text
 * @param {(files: File[]) => void} onFiles
 * @param {{multiple?: boolean, as?: typeof primary}} [options]
 */
export function fileButton(text, onFiles, { multiple = false, as = button } = {}) {
  const input = /** @type {HTMLInputElement} */ (html("input", { type: "file", hidden: "" }));
  input.multiple = multiple;
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // The same file may be chosen again.
    if (files.length) onFiles(files);
  });
  const opener = as(text, () => input.click());
  return html("span", { class: "file-button" }, opener, input);
}

/**
 * Let an element take dropped files. The innermost such element gets them.
 * @param {HTMLElement} element
 * @param {(files: File[]) => void} onFiles
 */
export function takeDrops(element, onFiles) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    element.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      element.classList.toggle("dropping", type === "dragover");
      if (type === "drop" && event.dataTransfer.files.length)
        onFiles([...event.dataTransfer.files]);
    });
  }
}

/** @type {(title: string, ...children: Children[]) => HTMLDialogElement} Closed, in the page. */
export function dialog(title, ...children) {
  const element = /** @type {HTMLDialogElement} */ (html("dialog", { "aria-label": title }));
  const close = button(say("close"), () => element.close());
  fill(element, html("h2", {}, title), children, html("div", { class: "close" }, close));
  return document.body.appendChild(element);
}

/** @type {(title: string, about: string, choices: HTMLElement[]) => HTMLDialogElement} Shown once. */
export function offer(title, about, choices) {
  const box = dialog(title, html("p", {}, about), html("div", { class: "stack choices" }, choices));
  box.addEventListener("close", () => box.remove());
  box.showModal();
  return box;
}

/**
 * Use the browser's store, and do without it if it is full or switched off.
 * @template Value
 * @param {() => Value} use
 */
export function ifStored(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string[]} names Those of many files are folded away. */
function filesLine(names) {
  const all = html(
    "p",
    { class: "aside", dir: "auto" },
    say("from_named", { files: names.join(", ") }),
  );
  if (names.length <= NAMES_IN_VIEW) return all;
  return html(
    "details",
    {},
    html("summary", {}, say("from_counted", { count: names.length })),
    all,
  );
}

/**
 * A place for long work, one piece at a time: its progress and Cancel, and then its error or its
 * result. Whatever it shows is of the latest job.
 */
export class Task {
  #controller = new AbortController();
  #bar = /** @type {HTMLProgressElement} */ (html("progress", { "aria-label": say("progress") }));
  #text = html("span", { role: "status" });
  #error = html("p", { class: "error", role: "alert" });
  #cancel = button(say("cancel"), () => this.cancel());
  #working = html("div", { class: "working", hidden: "" }, this.#text, this.#bar, this.#cancel);
  #result = html("div", { class: "stack results" });
  /** @type {string[]} The names of the latest job's `files`. */
  #files = [];
  /** Put this in the page. It takes no room while there is nothing to show. */
  element = html("div", { class: "stack task" }, this.#working, this.#error, this.#result);

  /** What had the focus when the job began. It gets it back from Cancel. */
  #starter = document.activeElement;

  #finish() {
    const starter = this.#starter;
    if (document.activeElement === this.#cancel && starter instanceof HTMLElement) starter.focus();
    this.#working.hidden = true;
  }

  cancel() {
    this.#controller.abort();
    this.#finish();
    this.#error.textContent = "";
  }

  /** Stop any job, and take away the last result. */
  clear() {
    this.cancel();
    fill(this.#result);
  }

  /**
   * Show what the job came to. Its heading takes the focus, unless the person is at work elsewhere.
   * @param {Children[]} cards
   */
  show(...cards) {
    fill(this.#result, this.#files.length > 0 && filesLine(this.#files), cards);
    if (document.activeElement?.matches("textarea, select")) return;
    this.#result.querySelector("h3")?.focus();
  }

  /**
   * Run a job, in place of any that is running.
   * @param {string} doing What is said meanwhile.
   * @param {string} job
   * @param {object | (() => Promise<object>)} args Or a function that reads files to make them.
   * @returns {Promise<any>} The answer, or undefined if the job failed or was cancelled.
   */
  async run(doing, job, args) {
    if (!this.#working.hidden) this.cancel();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#starter = document.activeElement;
    this.#error.textContent = "";
    fill(this.#result);
    this.#working.hidden = false;
    this.#text.textContent = doing;
    this.#bar.removeAttribute("value");
    /** @type {(done: number, total: number) => void} */
    const onProgress = (done, total) => {
      if (signal.aborted) return;
      if (done < total) this.#bar.value = done / total;
      else this.#bar.removeAttribute("value"); // What is left, such as writing files, has no count.
    };
    try {
      const given = typeof args === "function" ? await args() : args;
      const answer = await ask(job, given, { signal, onProgress });
      if (signal.aborted) return undefined;
      this.#files = (given.files ?? []).map((/** @type {{name: string}} */ file) => file.name);
      return answer;
    } catch (error) {
      if (!signal.aborted) this.#error.textContent = messageOf(error);
      return undefined;
    } finally {
      if (!signal.aborted) this.#finish();
    }
  }
}

/**
 * Ask a quick job about something that keeps changing. One question is out at a time, and only the
 * answer to the newest is heard. Nothing is aborted, as that would restart the single file's engine.
 * @param {string} job
 * @param {(answer: any) => void} onAnswer
 * @param {(message: string) => void} onError
 * @returns {(args: object | null) => void} Asks. With null, it drops the question that is out.
 */
export function newestOnly(job, onAnswer, onError) {
  /** @type {object | null} */
  let wanted = null;
  let waiting = false;
  return async (args) => {
    wanted = args;
    while (wanted && !waiting) {
      const asked = wanted;
      waiting = true;
      const tell = await ask(job, asked).then(
        (answer) => () => onAnswer(answer),
        (error) => () => onError(messageOf(error)),
      );
      waiting = false;
      if (asked === wanted) {
        wanted = null;
        tell();
      }
    }
  };
}
