// What the browser remembers. A seat belongs to one tab, so that two tabs can play each other.
// A browser may forbid storage; the page then works, but forgets on a reload.

/** @returns {import("./state.js").Session} */
export function recallSession() {
  return attempt(() => JSON.parse(sessionStorage.getItem("session") ?? "{}")) ?? {};
}

/** @param {import("./state.js").Session} session */
export function keepSession(session) {
  attempt(() => sessionStorage.setItem("session", JSON.stringify(session)));
}

export function recallName() {
  return attempt(() => localStorage.getItem("name")) ?? "";
}

/** @param {string} name */
export function keepName(name) {
  attempt(() => localStorage.setItem("name", name));
}

/**
 * @template T
 * @param {() => T} useStorage
 * @returns {T | undefined}
 */
function attempt(useStorage) {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
