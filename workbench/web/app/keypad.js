// The digits as buttons, for a finger or a mouse.

import { html } from "../assets/board.js";
import { say } from "../assets/words.js";
import { button, fill } from "./widgets.js";

export class Keypad {
  element = html("div", { class: "keypad", role: "group", "aria-label": say("digits") });
  /** @type {HTMLElement[]} */
  #keys = [];
  #onDigit;

  /** @param {(digit: number) => void} onDigit Hears 0 for the key that erases. */
  constructor(onDigit) {
    this.#onDigit = onDigit;
    // A click leaves the focus in the grid, so that the arrow keys still work.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /**
   * @param {string} symbols
   * @param {number[]} digits Those on the grid. The key of one that is all used up fades.
   */
  draw(symbols, digits) {
    if (this.#keys.length !== symbols.length) {
      this.#keys = [...symbols].map((symbol, at) => button(symbol, () => this.#onDigit(at + 1)));
      const erase = button("⌫", () => this.#onDigit(0), {
        "aria-label": say("erase"),
        title: say("erase"),
      });
      const keys = symbols.length + 1;
      this.element.style.setProperty("--across", String(keys > 10 ? Math.ceil(keys / 2) : keys));
      this.element.style.setProperty("--narrow", String(keys > 7 ? Math.ceil(keys / 2) : keys));
      fill(this.element, this.#keys, erase);
    }
    this.#keys.forEach((key, at) => {
      const used = digits.filter((digit) => digit === at + 1).length;
      key.classList.toggle("used-up", used >= symbols.length);
    });
  }
}
