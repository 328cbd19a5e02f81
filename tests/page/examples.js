// States of the server, and a page that can be pressed and read without a browser.

import { speech } from "../../src/adapters/web/page/speech.js";
import { IDLE, start } from "../../src/adapters/web/page/state.js";
import { update } from "../../src/adapters/web/page/update.js";
import { words } from "../../src/adapters/web/page/words.js";

export const RULES = { width: 3, height: 3, win: 3 };
export const CODE = "00000000000000aa";
export const OTHER_CODE = "00000000000000bb";
const NO_BUTTONS = { hint: "no", undo: "no", retry: "no", restart: "no", resign: "no", rematch: "no", claim: "no", review: "no" };

export const player = (name, more) => ({ name, level: null, wins: 0, away: false, wantsRematch: false, ...more });

/** X's turn against the computer, unless `more` says otherwise. */
export function inPlay(board = ".../.../...", more = {}) {
  return {
    kind: "computer",
    goesOn: false,
    isAboutToGoOn: false,
    board,
    win: 3,
    last: null,
    players: { X: player("Red"), O: player("Ann") },
    draws: 0,
    mine: "X",
    theirs: "O",
    turn: "X",
    isMyTurn: true,
    hasSwapped: false,
    result: null,
    record: null,
    may: { ...NO_BUTTONS, hint: "yes", undo: "yes", restart: "yes", resign: "yes" },
    awaitsHint: false,
    awaitsRetry: false,
    hint: null,
    mistake: null,
    oversight: null,
    secondsLeft: null,
    awaitsOpponent: false,
    mayLeave: false,
    isAskedIfHere: false,
    grace: 60,
    ...more,
  };
}

export const theirTurn = (board, more) => inPlay(board, { turn: "O", isMyTurn: false, ...more });

export function lost(more = {}) {
  return inPlay("XXO/XO./O..", {
    last: 7,
    turn: null,
    isMyTurn: false,
    players: { X: player("Red"), O: player("Ann", { wins: 1 }) },
    result: { outcome: "lost", winner: "O", loser: "X", cells: [3, 5, 7], by: null },
    may: { ...NO_BUTTONS, undo: "yes", retry: "yes", rematch: "yes", review: "yes" },
    mistake: { played: 4, best: 7, wouldHave: "blocked the line" },
    ...more,
  });
}

/** The end of `lost`, in three steps. */
export function reviewOf(game) {
  const step = (board, mark, position, more) => ({ board, mark, position, before: "draw", after: "draw", lostTheGame: false, better: null, ...more });
  const steps = [
    step("XXO/.O./...", "O", 3, { better: { best: 9, why: "A guess.", isProved: false } }),
    step("XXO/XO./...", "X", 4, { after: "loss", lostTheGame: true, better: { best: 7, why: "It blocks.", isProved: true } }),
    step(game.board, "O", 7),
  ];
  return { event: "review", board: game.board, steps, start: 1 };
}

export class Page {
  /** What the last action had the page do, and say aloud. */
  effects = [];
  spoken = "";

  constructor(found = {}) {
    this.state = start({ isVisible: true, wantsDinosaur: false, ...found });
  }

  static showing(game) {
    return new Page().hear({ game });
  }

  act(action) {
    const before = this.state;
    ({ state: this.state, effects: this.effects } = update(before, action));
    this.spoken = speech(before, this.state);
    return this;
  }

  hear(news) {
    return this.act({ type: "news", news: { ...IDLE, ...news }, now: 0 });
  }

  press(control) {
    return this.act({ type: "press", control });
  }

  tap(position, isSmall = false) {
    return this.act({ type: "tap", position, isSmall });
  }

  drop() {
    return this.act({ type: "dropped" });
  }

  study() {
    return this.press("review").act({ type: "review", review: reviewOf(this.state.news.game) });
  }

  get words() {
    return words(this.state);
  }

  get sent() {
    return this.effects.filter((effect) => effect.do === "send").map((effect) => effect.message);
  }
}
