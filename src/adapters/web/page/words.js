// All that the page says in a state.

import { fenced, name, rules, sentences, shortName } from "./names.js";
import { isUntouched, rulesOf } from "./news.js";
import { note, notice, risk } from "./notes.js";
import { summary } from "./review.js";
import { gameOf, isCancelling } from "./state.js";

/** @import { Game, Mark, Rules } from "./news.js" */
/** @import { State } from "./state.js" */

const DINOSAUR = {
  playing: "RAWR! I am Dino. Let’s play!",
  won: "Oof! You beat me! I need a lie-down.",
  lost: "STOMP STOMP! I won! You nearly had me.",
  tie: "A tie! We are both clever. Wake me for the next game.",
};

/**
 * The text of each element, by its id. One that is not named has none.
 * @param {State} state
 * @returns {Record<string, string | undefined>}
 */
export function words(state) {
  const { line, mode, news } = state;
  const game = gameOf(state);
  const offline = line === "down" ? whileOffline(state) : "";
  if (game) return { offline, ...ofGame(state, game) };
  const problem = mode.is === "told" ? notice(mode.reason) : "";
  if (news?.waiting) return { offline, problem, ...ofWaiting(state, news.waiting) };
  if (!news?.invitation) return { offline, problem };
  return { offline, problem, inviter: `${fenced(news.invitation.name)} has invited you`, "invited-to": rules(news.invitation.rules) };
}

/**
 * The menu's button for coming back to this state, unless nothing would be lost with it.
 * @param {State} state
 * @returns {{ label: string, detail: string } | undefined}
 */
export function wayBack(state) {
  const waiting = state.news?.waiting;
  const game = gameOf(state);
  if (waiting?.code) return { label: "Go back to your invitation", detail: rules(waiting.rules) };
  if (!game || isUntouched(game)) return undefined;
  const them = name(state, game, game.theirs);
  const whose = game.kind === "together" ? name(state, game, game.mine) : "your game";
  // A game against someone at another screen can end while this player is away.
  const score = game.kind === "apart" && !game.result ? "left during a game" : tally(state, game);
  return { label: `Go on with ${whose} against ${them}`, detail: `${rules(rulesOf(game))} · ${score}` };
}

/** @param {State} state */
function whileOffline(state) {
  const game = gameOf(state);
  if (!game) return sentences("Reconnecting…", state.wish && "What you asked for will go ahead when the server answers.");
  return sentences("Reconnecting…", state.pending && "Your last move or press may not have arrived.", risk(game));
}

/**
 * @param {State} state
 * @param {{ rules: Rules, code?: string }} waiting
 */
function ofWaiting(state, { rules: chosen, code }) {
  if (isCancelling(state)) {
    const until = code ? "The link works until the server has heard of this, so keep this page open." : "";
    return { "waiting-for": "Cancelling…", "waiting-on": until };
  }
  const inviter = state.news?.invitation?.name;
  return {
    "waiting-for": code ? "Waiting for your friend…" : "Waiting for an opponent…",
    "waiting-on": sentences(
      `${rules(chosen)}.`,
      !code && "They must pick the same board.",
      inviter && `Press Cancel to see the invitation from ${fenced(inviter)}.`,
    ),
  };
}

/**
 * @param {State} state
 * @param {Game} game
 */
function ofGame(state, game) {
  const { mode, line, pending } = state;
  const [who, what] = headline(state, game);
  return {
    "name-X": name(state, game, "X"),
    "name-O": name(state, game, "O"),
    "about-X": about(state, game, "X"),
    "about-O": about(state, game, "O"),
    "status-who": who,
    "status-what": what,
    clock: mode.is === "studying" ? offer(game) : clock(state, game),
    note: note(state, game),
    sending: pending && line === "up" ? "Sending…" : "",
    rematch: game.goesOn ? "New board" : "Rematch",
    confirm: mode.is === "asked" ? `Yes, ${mode.about}` : "",
    summary: mode.is === "studying" && mode.review ? summary(state, game, mode.review) : "",
    tally: tally(state, game),
    "dino-says": DINOSAUR[game.result?.outcome ?? "playing"],
  };
}

/**
 * The small print under a name. With no line to the server, nothing is known of the other player's.
 * @param {State} state
 * @param {Game} game
 * @param {Mark} mark
 */
function about({ line }, { kind, players, mine, awaitsOpponent }, mark) {
  if (kind !== "apart") return players[mark].level ?? "";
  if (mark === mine) return "you";
  if (line !== "up") return "…";
  if (players[mark].away) return "not connected";
  return awaitsOpponent ? "not here yet" : "connected";
}

/**
 * In two parts: a name, which may be cut to fit, and the rest, which may not.
 * @param {State} state
 * @param {Game} game
 * @returns {[string, string]}
 */
function headline(state, game) {
  const { line, mode } = state;
  const { result, turn } = game;
  const isMe = game.kind !== "together" && (turn ?? result?.winner) === game.mine;
  if (mode.is === "studying" && mode.review) return ["", `Move ${(mode.step ?? 0) + 1} of ${mode.review.steps.length}`];
  if (turn && line !== "up") return ["", "No connection"];
  if (turn) return isMe ? ["", "Your turn"] : [name(state, game, turn), "’s turn"];
  if (!result?.winner) return ["", "It’s a tie!"];
  return isMe ? ["", "YOU WON!!!"] : [name(state, game, result.winner), game.kind === "together" ? " won!" : " won this time"];
}

/**
 * The time runs down between the server's messages.
 * @param {State} state
 * @param {Game} game
 */
function clock({ line, heardAt, now }, game) {
  const opponent = game.players[game.theirs];
  const them = shortName(opponent.name);
  if (line !== "up") return "";
  if (game.awaitsOpponent && !opponent.away && !game.result) return `No clock runs until ${them} is here.`;
  if (game.secondsLeft === null) return "";
  const seconds = Math.max(0, Math.ceil(game.secondsLeft - (now - heardAt) / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (game.isMyTurn) return seconds ? `You have ${time} to move.` : "Your time is up: they may claim the win.";
  return seconds ? `${them} has ${time} to move.` : `${them} is out of time.`;
}

/**
 * A review has the note to itself, so an offer goes where the clock was.
 * @param {Game} game
 */
function offer(game) {
  const them = game.players[game.theirs];
  return them.wantsRematch ? `${shortName(them.name)} wants a rematch! Press Done.` : "";
}

/**
 * @param {State} state
 * @param {Game} game
 */
function tally(state, game) {
  const { players, mine, theirs, draws } = game;
  const me = game.kind === "together" ? name(state, game, mine) : "You";
  return `${me} ${players[mine].wins} · ${name(state, game, theirs)} ${players[theirs].wins} · Ties ${draws}`;
}
