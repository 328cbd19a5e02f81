// The page's wiring: presses become messages, and whatever the server says is drawn.

import { listenToBoard } from "./board.js";
import { onPress } from "./dom.js";
import { Line } from "./line.js";
import { keepTab, keepUnfinished, newKey, recallTab, takeOldToken } from "./memory.js";
import { listenToMenu } from "./menu.js";
import { render } from "./screen.js";
import { afterNews, afterReview } from "./state.js";
import { unfinished } from "./words.js";

/** @import { Message, News, State } from "./state.js" */

const [recalled, oldToken] = [recallTab(), takeOldToken()];
let tab = recalled ?? { key: newKey(), wish: oldToken ? { action: "resume", token: oldToken } : undefined };
/** The key was chosen from the menu, so there should be something to go on with. */
let isGoingOn = false;
/** @type {State} */
let state = { line: "dialling" };

const linkCode = () => new URLSearchParams(location.hash.slice(1)).get("join") ?? "";
const forgetLink = () => history.replaceState(null, "", location.pathname);

const line = new Line({
  query: () => `client=${tab.key}&invitation=${encodeURIComponent(linkCode())}`,
  heard: (message) => (message.event === "state" ? hear(message) : become(afterReview(state, message))),
  dropped: () => become({ ...state, line: "down", studying: state.studying?.review && state.studying }),
  replaced: () => (state.news?.game || state.news?.waiting ? become({ line: "replaced" }) : useKey(newKey())),
});

/** @param {State} next */
function become(next) {
  state = next;
  keepTab(tab);
  render(state);
}

/** @param {News} news */
function hear(news) {
  const [isGreeting, isIdle] = [state.line !== "up", !news.game && !news.waiting];
  keepUnfinished(tab.key, unfinished(news));
  // A finished game gives way to an invitation. One in play does not.
  if (isGreeting && news.invitation && news.game?.result) return useKey(newKey());
  // The server forgets a search when the line drops, so that wish is kept until there is a game.
  if (news.game || news.waiting?.code || news.refusal) tab.wish = undefined;
  if (isGreeting && isIdle && linkCode() && tab.wish?.action !== "join") tab.wish = undefined;
  if (isGreeting && isIdle && tab.wish) line.send(tab.wish);
  const next = afterNews(state, news);
  if (isGreeting && isIdle && !tab.wish) {
    if (isGoingOn || state.news?.game) next.refusal ??= "unknown_token";
    if (linkCode() && !news.invitation) next.refusal ??= "unknown_code";
  }
  isGoingOn = false;
  if (!news.invitation) forgetLink();
  become(next);
}

/**
 * Hanging up is how the server learns that a player has left. Their old key still leads back.
 * @param {string} key
 */
function useKey(key) {
  tab = { key };
  become({ line: state.line === "down" ? "down" : "dialling", news: isGoingOn || linkCode() ? undefined : IDLE });
  line.dial();
}

/** @type {News} */
const IDLE = { event: "state", game: null, waiting: null, invitation: null, refusal: null };

/**
 * Asks for a game, now or as soon as the line is up.
 * @param {Message} wish
 */
function ask(wish) {
  tab.wish = wish.action === "join" ? { ...wish, code: linkCode() } : wish;
  become({ ...state, refusal: undefined });
  if (state.line === "up") line.send(tab.wish);
}

/** @param {Message} message */
function send(message) {
  const isSent = state.line === "up";
  if (isSent) line.send(message);
  if (!isSent || state.confirming) become({ ...state, confirming: undefined, refusal: isSent ? undefined : "offline" });
}

/** @param {number} change */
function step(change) {
  const { review, step: from = 0 } = state.studying ?? {};
  if (review?.steps[from + change]) become({ ...state, studying: { review, step: from + change } });
}

listenToMenu(ask, (key) => {
  isGoingOn = true;
  useKey(key);
});
listenToBoard((position, needsSecondTap) => {
  const game = state.news?.game;
  const isFree = game?.board.replaceAll("/", "")[position - 1] === ".";
  if (state.studying) return;
  if (needsSecondTap && isFree && game?.isMyTurn && state.picked !== position) become({ ...state, picked: position });
  else send({ action: "move", position });
});
for (const action of ["hint", "undo", "retry", "rematch", "claim"]) onPress(action, () => send({ action }));
onPress("resign", () => become({ ...state, confirming: "resign" }));
onPress("restart", () => become({ ...state, confirming: "restart" }));
onPress("leave", () => (state.news?.game?.result ? useKey(newKey()) : become({ ...state, confirming: "leave" })));
onPress("confirm", () => (state.confirming === "leave" ? useKey(newKey()) : send({ action: state.confirming ?? "" })));
onPress("play-on", () => become({ ...state, confirming: undefined }));
onPress("cancel", () => {
  tab.wish = undefined;
  if (state.line === "up") line.send({ action: "cancel" });
  else useKey(newKey());
});
onPress("decline", () => {
  forgetLink();
  useKey(newKey());
});
onPress("play-here", () => line.dial());
onPress("start-afresh", () => useKey(newKey()));
onPress("review", () => {
  become({ ...state, studying: { step: 0 } });
  send({ action: "review" });
});
onPress("earlier", () => step(-1), { repeats: true });
onPress("later", () => step(1), { repeats: true });
onPress("done", () => become({ ...state, studying: undefined }));
// A link that is pasted into an open tab changes only the hash.
addEventListener("hashchange", () => location.reload());
// The time for a move runs down between the server's messages.
setInterval(() => typeof state.news?.game?.secondsLeft === "number" && render(state), 500);

// A tab that may have a game shows nothing until it knows, or the menu would flash past.
become({ ...state, news: recalled || oldToken || linkCode() ? undefined : IDLE });
line.dial();
