// Finding the page's elements.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`#${id} is missing from the page`);
  return found;
}

/** @param {string} id */
export const element = (id) => typed(id, HTMLElement);
/** @param {string} id */
export const input = (id) => typed(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => typed(id, HTMLSelectElement);

/**
 * The only way that text reaches the page, so that a name can never be markup.
 * Unchanged text is left alone, or a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * @param {string} id
 * @param {boolean} visible
 */
export function show(id, visible) {
  element(id).hidden = !visible;
}

/**
 * Scrolls no further than it takes to bring an element into sight.
 * @param {string} id
 */
export function reveal(id) {
  element(id).scrollIntoView({ block: "nearest" });
}

/**
 * Has a screen reader say this. It says only a change, so the same words are given a space to differ by.
 * @param {string} text
 */
export function announce(text) {
  if (text) write("announcer", element("announcer").textContent === text ? `${text}\u00a0` : text);
}
