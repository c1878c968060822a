// The browser's store, which all tabs share. What it refuses is held here, and offered again.

import { ifStored } from "./widgets.js";

const UNKEPT =
  "This browser will not store your work: its store is full or switched off. " +
  "You can carry on. Press Save before you leave, to keep it as a file. " +
  "To make room, forget some puzzles under Your puzzles.";

export class Store {
  /** @type {Map<string, string>} */
  #refused = new Map();
  #say;

  /** @param {(message: string) => void} say Hears that the store has begun to refuse. */
  constructor(say) {
    this.#say = say;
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
    if (this.#refused.size && !told) this.#say(UNKEPT);
  };

  /** @param {string} key */
  delete(key) {
    this.#refused.delete(key);
    ifStored(() => localStorage.removeItem(key));
  }
}
