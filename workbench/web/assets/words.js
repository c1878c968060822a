// The words of a page. They come with it as data, from wording/pages/, and no script has its own.

/** @type {(id: string) => any} Data that the page carries as JSON. */
export const carried = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "");

/** @type {Record<string, any>} */
const words = carried("words");
const plurals = new Intl.PluralRules(document.documentElement.lang);

/**
 * A text with its named values. If it has plural forms, the value `count` chooses one.
 * @param {string} key Always a literal, so that a test can find it.
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function say(key, values = {}) {
  const forms = typeof words[key] === "string" ? { other: words[key] } : words[key];
  /** @type {string} */
  const text = forms[plurals.select(Number(values.count))] ?? forms.other;
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @type {(key: string) => Record<string, string>} A table of texts, such as a menu's choices. */
export const textsOf = (key) => words[key];
