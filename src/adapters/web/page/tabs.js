// The other tabs of this browser. One that has lost its key to another asks whether that one is still there.

const ASK_MS = 500;
/** So many questions in a row must go unanswered, since a tab that is reloading misses some. */
const PATIENCE = 3;

/**
 * @param {object} tab
 * @param {() => string} tab.key
 * @param {() => boolean} tab.isReplaced
 * @param {() => void} tab.released No other tab has the key any more.
 */
export function listenToTabs({ key, isReplaced, released }) {
  const channel = new BroadcastChannel("tabs");
  let unanswered = 0;
  channel.onmessage = ({ data }) => {
    if (data.whoHas === key() && !isReplaced()) channel.postMessage({ has: key() });
    if (data.has === key()) unanswered = 0;
  };
  setInterval(() => {
    unanswered = isReplaced() ? unanswered + 1 : 0;
    if (unanswered > PATIENCE) released();
    else if (unanswered > 0) channel.postMessage({ whoHas: key() });
  }, ASK_MS);
}
