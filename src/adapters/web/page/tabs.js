// The other tabs of this browser. One that has lost its key to another asks whether that one is still there.

const ASK_MS = 500;
/** So many questions in a row must go unanswered, since a tab that is reloading misses some. */
const PATIENCE = 3;

/**
 * @param {object} tab
 * @param {() => string} tab.key
 * @param {() => boolean} tab.isReplaced
 * @param {() => void} tab.released No other tab has the key any more.
 * @param {() => void} tab.left The player has left this key's match in another tab.
 */
export function listenToTabs({ key, isReplaced, released, left }) {
  const channel = openChannel();
  if (!channel) return undefined;
  let unanswered = 0;
  channel.onmessage = ({ data }) => {
    if (data.whoHas === key() && !isReplaced()) channel.postMessage({ has: key() });
    if (data.has === key()) unanswered = 0;
    if (data.hasLeft === key()) left();
  };
  setInterval(() => {
    unanswered = isReplaced() ? unanswered + 1 : 0;
    if (unanswered > PATIENCE) released();
    else if (unanswered > 0) channel.postMessage({ whoHas: key() });
  }, ASK_MS);
  return { leave: () => channel.postMessage({ hasLeft: key() }) };
}

/** Firefox refuses a channel when cookies are blocked. A game that has moved then comes back only by "Play here". */
function openChannel() {
  try {
    return new BroadcastChannel("tabs");
  } catch {
    return undefined;
  }
}
