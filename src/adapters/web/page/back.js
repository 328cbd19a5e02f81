// The browser's Back button. A game has an entry of its own in the history, so that Back does what Menu does.

import { screenOf } from "./state.js";

/** @import { Action, State } from "./state.js" */

const GAME = "game";

/** The page itself is going back, or is answering Back. The history is left alone until that is done. */
let isMoving = false;
let lastHash = location.hash;

/**
 * @param {(action: Action) => void} dispatch
 * @param {() => State} state
 */
export function listenToBack(dispatch, state) {
  // Each screen opens at its top, and not where the home screen was last scrolled to.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => {
    // Opening a link in this tab also comes here, and is followed by a reload.
    if (location.hash !== lastHash) return;
    const isByThePlayer = !isMoving && history.state !== GAME;
    if (isByThePlayer && screenOf(state()) === "game") {
      isMoving = true;
      dispatch({ type: "escape" });
      dispatch({ type: "press", control: "leave" });
    }
    isMoving = false;
    updateHistory(state());
  });
}

/**
 * Adds the game's entry when there is a game, and goes back from it when the game has been left.
 * @param {State} state
 */
export function updateHistory(state) {
  lastHash = location.hash;
  if (isMoving) return;
  const screen = screenOf(state);
  // Browsers skip an entry that was added without a press, so after Back it waits for "Play on".
  const isLeaving = state.mode.is === "asked" && state.mode.about === "leave";
  if (screen === "game" && !isLeaving && history.state !== GAME) history.pushState(GAME, "");
  if ((screen === "menu" || screen === "invited") && history.state === GAME) {
    isMoving = true;
    history.back();
  }
}
