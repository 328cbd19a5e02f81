// The page's wiring: whatever happens becomes an action, `update` answers it, and the new state is drawn.

import { listenToBack, updateHistory } from "./back.js";
import { listenToBoard } from "./board.js";
import { listenToClicks } from "./clicks.js";
import { announce, input } from "./dom.js";
import { Line } from "./line.js";
import { isForgetful, keepTab, keepUnfinished, newKey, recallKeyOf, recallTab } from "./memory.js";
import { listenToMenu } from "./menu.js";
import { render } from "./screen.js";
import { speech } from "./speech.js";
import { codeIn, gameOf, keptOf, start } from "./state.js";
import { listenToTabs } from "./tabs.js";
import { update } from "./update.js";
import { wayBack } from "./words.js";

/** @import { Action, Effect } from "./state.js" */

const TICK_MS = 500;

listenToMenu(dispatch);
listenToBoard(dispatch);
listenToClicks(dispatch);
listenToBack(dispatch, () => state);

const tab = recallTab();
let key = tab?.key ?? newKey();
let state = start({
  kept: tab,
  link: openedLink(),
  isForgetful: isForgetful(),
  isVisible: !document.hidden,
  wantsDinosaur: input("as-dino").checked,
});

const line = new Line({
  query: () => `client=${key}&invitation=${state.link?.code ?? ""}`,
  heard: (it) => dispatch(it.event === "state" ? { type: "news", news: it, now: performance.now() } : { type: "review", review: it }),
  dropped: () => dispatch({ type: "dropped" }),
  replaced: () => dispatch({ type: "replaced" }),
});

const tabs = listenToTabs({
  key: () => key,
  isReplaced: () => state.line === "replaced",
  released: () => dispatch({ type: "released" }),
  left: () => dispatch({ type: "leftElsewhere" }),
});
addEventListener("keydown", (event) => event.key === "Escape" && dispatch({ type: "escape" }));
document.addEventListener("visibilitychange", () => dispatch({ type: "visibility", isVisible: !document.hidden }));
// A link that is pasted into an open tab changes only the hash.
addEventListener("hashchange", () => location.reload());
setInterval(() => gameOf(state)?.secondsLeft && dispatch({ type: "tick", now: performance.now() }), TICK_MS);

render(state);
line.dial();

/** @param {Action} action */
function dispatch(action) {
  const before = state;
  const next = update(before, action);
  state = next.state;
  next.effects.forEach(carryOut);
  keepTab({ key, ...keptOf(state) });
  if (before.link && !state.link) history.replaceState(history.state, "", location.pathname);
  updateHistory(state);
  render(state);
  announce(speech(before, state));
}

/** @param {Effect} effect */
function carryOut(effect) {
  switch (effect.do) {
    case "send":
      return line.send(effect.message);
    case "dial":
      return line.dial();
    case "dialSoon":
      return line.dialSoon();
    case "changeKey":
      tabs?.leave();
      key = effect.key ?? newKey();
      return line.dial();
    case "remember":
      return remember();
  }
}

function remember() {
  const way = wayBack(state);
  keepUnfinished(key, way && { ...way, code: state.code, isInvitation: !gameOf(state) });
}

function openedLink() {
  const code = codeIn(location.hash);
  if (!code) return undefined;
  return { code, key: recallKeyOf(code) };
}
