// What the browser remembers. Each tab has a key of its own, so that two tabs can play each other.
// A browser may forbid storage; the page then works, but forgets on a reload.

/** @import { Kept } from "./state.js" */

/**
 * @typedef {Kept & { key: string }} Tab What must outlast a reload.
 *
 * @typedef {object} WayBack A button of the home screen.
 * @property {string} label
 * @property {string} [detail]
 * @property {string} [code] The invitation that it began with.
 * @property {boolean} [isInvitation] Nobody had accepted it yet.
 *
 * @typedef {WayBack & { key: string, at: number }} Unfinished
 */

const UNFINISHED = "unfinished:";
/** The server keeps a game for a day. */
const KEPT_MS = 24 * 60 * 60 * 1000;
/** The home screen offers this many matches. An older one comes back when a newer is dismissed. */
const MOST_OFFERS = 4;

export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {Tab | undefined} */
export function recallTab() {
  return attempt(() => JSON.parse(sessionStorage.getItem("tab") ?? ""));
}

/** @param {Tab} tab */
export function keepTab(tab) {
  attempt(() => sessionStorage.setItem("tab", JSON.stringify(tab)));
}

export const isForgetful = () => attempt(() => localStorage.length) === undefined;

/** @param {string} name */
export function recall(name) {
  return attempt(() => localStorage.getItem(name)) ?? undefined;
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  attempt(() => localStorage.setItem(name, value));
}

/**
 * Notes what a key has to go on with. Without a way back, it has nothing.
 * @param {string} key
 * @param {WayBack} [way]
 */
export function keepUnfinished(key, way) {
  if (way) keep(UNFINISHED + key, JSON.stringify({ ...way, key, at: Date.now() }));
  else attempt(() => localStorage.removeItem(UNFINISHED + key));
}

/** @param {Unfinished} game */
const isKept = (game) => Date.now() - game.at < KEPT_MS;

/** What the home screen offers. */
export const recallUnfinished = () => offersOf(recallAll());

/**
 * The key with which this browser sent or accepted an invitation, if it did.
 * @param {string} code
 */
export const recallKeyOf = (code) => recallAll().find((game) => game.code === code)?.key;

/**
 * The first few, each with the time at which it was left. Two that would still read alike are numbered.
 * @param {Unfinished[]} games
 * @returns {Unfinished[]}
 */
export function offersOf(games) {
  const offers = games.slice(0, MOST_OFFERS).map((game) => {
    const time = new Date(game.at).toLocaleTimeString([], { timeStyle: "short" });
    return { ...game, detail: game.detail ? `${game.detail} · ${time}` : time };
  });
  return offers.map((offer) => {
    const alike = offers.filter((it) => it.label === offer.label && it.detail === offer.detail);
    return alike.length > 1 ? { ...offer, detail: `${offer.detail} (${alike.indexOf(offer) + 1})` } : offer;
  });
}

/** @returns {Unfinished[]} The newest first. */
function recallAll() {
  const names = attempt(() => Object.keys(localStorage))?.filter((name) => name.startsWith(UNFINISHED)) ?? [];
  /** @type {Unfinished[]} */
  const games = names.flatMap((name) => attempt(() => JSON.parse(recall(name) ?? "")) ?? []);
  for (const game of games) if (!isKept(game)) keepUnfinished(game.key);
  const kept = games.filter(isKept);
  kept.sort((a, b) => b.at - a.at);
  return kept;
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
