// The browser's store, which all tabs share. What it refuses is held here, and offered again.

import { say } from "../assets/words.js";
import { ifStored } from "./widgets.js";

export class Store {
  /** @type {Map<string, string>} */
  #refused = new Map();
  #notify;

  /** @param {(message: string) => void} notify Hears that the store has begun to refuse. */
  constructor(notify) {
    this.#notify = notify;
    window.addEventListener("beforeunload", (event) => {
      if (this.#refused.size) event.preventDefault();
    });
  }

  get keys() {
    const stored = ifStored(() => Object.keys(localStorage)) ?? [];
    return [...new Set([...stored, ...this.#refused.keys()])];
  }

  /** @param {string} key */
  get(key) {
    return this.#refused.get(key) ?? ifStored(() => localStorage.getItem(key)) ?? "";
  }

  /** @type {(key: string, text: string) => void} */
  set = (key, text) => {
    const told = this.#refused.size > 0;
    for (const [each, value] of this.#refused.set(key, text)) {
      ifStored(() => {
        localStorage.setItem(each, value);
        this.#refused.delete(each);
      });
    }
    if (this.#refused.size && !told) this.#notify(say("store_refuses"));
  };

  /** @param {string} key */
  delete(key) {
    this.#refused.delete(key);
    ifStored(() => localStorage.removeItem(key));
  }
}
