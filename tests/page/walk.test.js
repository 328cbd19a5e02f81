// A seeded random walk of presses and server states, against what must hold after every one.

import assert from "node:assert/strict";
import { test } from "node:test";

import { isSameBoard, marksOn, symbolAt } from "../../src/adapters/web/page/news.js";
import { picture } from "../../src/adapters/web/page/picture.js";
import { controlsOf, gameOf, IDLE, keptOf, PLAIN, screenOf, start } from "../../src/adapters/web/page/state.js";
import { wayBack, words } from "../../src/adapters/web/page/words.js";
import { CODE, inPlay, lost, OTHER_CODE, Page, player, reviewOf, RULES, theirTurn } from "./examples.js";

const SEEDS = 200;
const STEPS = 200;

const RESIGNED = { outcome: "won", winner: "X", loser: "O", cells: [], by: "resignation" };
const GAMES = [
  inPlay(),
  inPlay("X../.O./...", { last: 5 }),
  inPlay("X../.O./...", { last: 5, hint: { best: 2, why: "It holds." } }),
  inPlay("X../.O./...", { last: 5, kind: "together" }),
  inPlay(undefined, { kind: "apart", mayLeave: true, isAskedIfHere: true }),
  theirTurn("X../.../...", { last: 1 }),
  theirTurn("X../.../...", { last: 1, kind: "apart", secondsLeft: 90 }),
  lost(),
  lost({ goesOn: true }),
  lost({ kind: "apart", players: { X: player("Red", { wantsRematch: true }), O: player("Ann", { wins: 1 }) } }),
  inPlay("X../.O./...", { last: 5, kind: "apart", awaitsOpponent: true, players: { X: player("Red"), O: player("Ann", { away: true }) } }),
  lost({ mistake: null, oversight: { kind: "notBlocked", cells: [7] } }),
  lost({ kind: "apart", players: { X: player("Red"), O: player("Ann", { wins: 1, wantsRematch: true }) } }),
  lost({ kind: "apart", mistake: null, result: RESIGNED }),
];
const LOBBIES = [{}, { waiting: { rules: RULES } }, { waiting: { rules: RULES, code: CODE } }];
const REFUSALS = ["taken", "not_your_turn", "game_over", "busy", "not_saved"];
const CONTROLS = [...Object.keys(lost().may), "leave", "confirm", "play-on", "earlier", "later", "done", "cancel", "decline", "play-here"];

/** A linear congruential generator, so that a failure can be repeated from its seed. */
function dice(seed) {
  // Seeds that are close would otherwise begin with the same throw.
  let value = Math.imul(seed, 0x9e3779b9);
  const below = (limit) => {
    value = (Math.imul(value, 1664525) + 1013904223) >>> 0;
    return Math.floor((value / 2 ** 32) * limit);
  };
  return { below, oneIn: (times) => below(times) === 0, pick: (choices) => choices[below(choices.length)] };
}

function anyNews({ oneIn, pick }, state) {
  const other = oneIn(4) ? pick(LOBBIES) : { game: pick(GAMES) };
  const place = state.news && oneIn(2) ? { game: state.news.game, waiting: state.news.waiting } : other;
  const invitation = state.link && !oneIn(4) ? { name: "Bob", rules: RULES } : null;
  const refusal = state.line === "up" && oneIn(5) ? pick(REFUSALS) : null;
  return { type: "news", news: { ...IDLE, ...place, invitation, refusal }, now: 0 };
}

function anyAction(luck, state) {
  const { below, oneIn, pick } = luck;
  const isConnected = state.line !== "replaced";
  const offered = controlsOf(state);
  const roll = below(20);
  if (roll < 5 && isConnected) return anyNews(luck, state);
  if (roll < 10 && offered.length > 0) return { type: "press", control: pick(offered) };
  if (roll < 14) return { type: "tap", position: pick([1, 2, 3]), isSmall: oneIn(2) };
  if (roll < 16 && state.line === "up") return { type: "review", review: reviewOf(lost()) };
  return pick([
    { type: "press", control: pick(CONTROLS) },
    { type: "escape" },
    { type: "dropped" },
    { type: pick(["replaced", "released", "leftElsewhere"]) },
    { type: "visibility", isVisible: !state.isVisible },
    { type: "wish", wish: { action: pick(["search", "join"]) } },
    { type: "goOn", key: "old" },
    { type: "tick", now: 5000 },
  ]);
}

/** Each is given the state before an action, the action, and the page after it. */
const INVARIANTS = {
  "a mode does not outlive its cause"(_before, _action, { state }) {
    const { mode } = state;
    const game = gameOf(state);
    if (mode.is === "picked") assert.ok(state.line === "up" && game.isMyTurn && symbolAt(game, mode.position) === ".");
    if (mode.is === "asked") assert.ok(game && !game.result);
    if (mode.is === "studying") assert.ok(game.result && game.board === mode.board);
  },

  "a question stands over its answers"(_before, _action, page) {
    if (controlsOf(page.state).includes("confirm")) assert.match(page.words.note, /^(Clear the board|Leave this|(Red, g|G)ive up)[^.]*\?/);
  },

  "a review shows the note on its step"(_before, _action, page) {
    const { review, step } = page.state.mode;
    if (!review) return;
    assert.ok(page.words.note.startsWith(`${page.words[`name-${review.steps[step].mark}`]} played row`));
    assert.equal(picture(page.state, gameOf(page.state)).board, review.steps[step].board);
  },

  "no notice or picked cell hides a hint, a lesson or an ending"(_before, _action, page) {
    const game = gameOf(page.state);
    if (!game || ["asked", "studying"].includes(page.state.mode.is)) return;
    if (game.hint) assert.match(page.words.note, /It holds/);
    if (game.mistake) assert.match(page.words.note, /lost the game/);
    if (game.result?.by) assert.match(page.words.note, /Ann resigned/);
  },

  "an offer of a rematch is in sight"(_before, _action, page) {
    if (gameOf(page.state)?.players.O.wantsRematch) assert.match(page.words.note + page.words.clock, /wants a rematch/);
  },

  "a move is sent only for a tap on the player's own turn, and on a small cell only for the second"(before, action, page) {
    const move = page.sent.find((message) => message.action === "move");
    if (!move) return;
    assert.equal(move.position, action.position);
    assert.ok(gameOf(before).isMyTurn && before.pending?.action !== "move");
    if (action.isSmall && symbolAt(gameOf(before), move.position) === ".") assert.deepEqual(before.mode, { is: "picked", position: move.position });
  },

  "a game is given up only in answer to that question"(before, action, page) {
    const drastic = page.sent.find((message) => ["resign", "restart"].includes(message.action));
    if (drastic) assert.deepEqual([action.control, before.mode.about], ["confirm", drastic.action]);
  },

  "a button that is out of sight does nothing"(before, action, page) {
    if (action.type === "press" && !controlsOf(before).includes(action.control)) assert.deepEqual([page.state, page.effects], [before, []]);
  },

  "nothing is sent without a line"(_before, _action, page) {
    if (page.state.line !== "up") assert.deepEqual(page.sent, []);
  },

  "a hidden tab sends nothing of its own accord that could start a game or its clock"(_before, action, page) {
    if (page.state.isVisible || ["press", "tap", "wish"].includes(action.type)) return;
    assert.ok(page.sent.every((message) => ["cancel", "review"].includes(message.action)));
  },

  "a hidden tab does not take a seat back"(before, action, page) {
    if (before.line === "replaced" && !page.state.isVisible && action.type !== "press") assert.ok(page.effects.every((effect) => effect.do !== "dial"));
  },

  "an offer of a rematch outlasts a reload"(_before, _action, { state }) {
    const game = gameOf(state);
    if (!game?.players.X.wantsRematch) return;
    const forgotten = { ...game, players: { ...game.players, X: player("Red") } };
    const reloaded = new Page({ kept: JSON.parse(JSON.stringify(keptOf(state))) }).hear({ game: forgotten });
    assert.deepEqual(reloaded.sent[0], { action: "rematch" });
  },

  "a way back is promised only if the menu will offer one"(_before, _action, page) {
    if (page.words.note?.includes("from the menu")) assert.ok(wayBack(page.state) && !page.state.isForgetful);
  },

  "a game with marks is not said to be about to start"(_before, _action, page) {
    if (page.words.note?.includes("will start")) assert.equal(marksOn(gameOf(page.state)), 0);
  },

  "a match that cannot be fetched leaves no empty page"(before, action, { state }) {
    if (before.isGoingOn && !before.link && action.type === "dropped") assert.equal(screenOf(state), "menu");
  },

  "nothing is announced between a move or a resignation and its answer"(_before, _action, page) {
    if (page.sent.some((message) => ["move", "resign", "restart"].includes(message.action))) assert.equal(page.spoken, "");
  },

  "a loss is not announced again for a better explanation"(before, _action, page) {
    const [earlier, game] = [gameOf(before), gameOf(page.state)];
    if (earlier?.oversight && game?.mistake && isSameBoard(earlier, game) && page.state.mode.is === "plain") assert.doesNotMatch(page.spoken, /lost the game/);
  },

  "what is pending is shown"(_before, _action, { state, words: text }) {
    if (state.pending && state.line !== "dialling") assert.match(text.sending + text.offline, /Sending|may not have arrived/);
  },

  "a cancellation is kept until it is granted, or its refusal is told"(before, _action, { state }) {
    if (before.wish?.action === "cancel" && state.news?.waiting) assert.ok(state.wish?.action === "cancel" || state.mode.is === "told");
  },

  "Escape closes any mode"(_before, action, { state }) {
    if (action.type === "escape") assert.deepEqual(state.mode, PLAIN);
  },

  "a reload stays on the same step of a review"(_before, _action, { state }) {
    if (!state.mode.review) return;
    const reloaded = new Page({ kept: JSON.parse(JSON.stringify(keptOf(state))) });
    reloaded.hear({ game: gameOf(state) }).act({ type: "review", review: state.mode.review });
    assert.deepEqual(reloaded.state.mode, state.mode);
  },

  "a screen reader is told of each new board, headline and notice"(before, action, page) {
    if (!gameOf(page.state) || action.type === "dropped") return;
    const headline = (text) => `${text["status-who"]}${text["status-what"]}`;
    const isNewBoard = gameOf(before)?.board !== gameOf(page.state).board;
    if (isNewBoard || headline(words(before)) !== headline(page.words)) assert.ok(page.spoken.includes(headline(page.words)));
    if (page.state.mode.is === "told" && page.state.mode !== before.mode) assert.ok(page.spoken.includes(page.words.note));
  },

  "every word is a word"(_before, _action, page) {
    assert.doesNotMatch([...Object.values(page.words), page.spoken].join(" "), /undefined|null|NaN|false|\[object/);
  },
};

/** Any change to a state that has been handed out is then an error. */
function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

test("every invariant holds at every step of a random walk, which reaches every mode and screen", () => {
  const reached = new Set();
  for (let seed = 1; seed <= SEEDS; seed += 1) {
    const luck = dice(seed);
    const page = new Page();
    page.state = start({ link: luck.pick([undefined, { code: CODE }, { code: OTHER_CODE, key: "old" }]), isForgetful: luck.oneIn(4), isVisible: true, wantsDinosaur: false });
    for (let step = 1; step <= STEPS; step += 1) {
      const before = frozen(page.state);
      const action = anyAction(luck, before);
      page.act(action);
      reached.add(page.state.mode.is).add(screenOf(page.state));
      for (const [name, check] of Object.entries(INVARIANTS)) {
        try {
          check(before, action, page);
        } catch (cause) {
          throw new Error(`Seed ${seed}, step ${step}: ${name}.\n${JSON.stringify({ before, action })}`, { cause });
        }
      }
    }
  }
  const modes = ["plain", "told", "picked", "asked", "studying"];
  assert.deepEqual(reached, new Set([...modes, "none", "menu", "invited", "waiting", "moved", "game"]));
});
