// What a screen reader is told. An eye sees what has changed; an ear must be told what happened.

import { name, place, sentences } from "./names.js";
import { gamesPlayed, isSameBoard, marksOn, symbolAt } from "./news.js";
import { gameOf } from "./state.js";
import { words } from "./words.js";

/** @import { Game } from "./news.js" */
/** @import { State } from "./state.js" */

const CHANGES_THE_GAME = new Set(["move", "resign", "restart"]);

/**
 * What to say of a change, or nothing. It may be the same as the last time, and must then be said again.
 * @param {State} before
 * @param {State} after
 */
export function speech(before, after) {
  const was = words(before);
  const is = words(after);
  /** @param {string} id */
  const ifChanged = (id) => (is[id] === was[id] ? "" : is[id]);
  const game = gameOf(after);
  const { mode } = after;
  if (after.line === "replaced") return before.line === "replaced" ? "" : "Your game has moved to another tab.";
  // The notice of a dropped line is a live region of its own.
  if (after.line === "down" && before.line === "up" && game) return "";
  if (!game) return sentences(mode !== before.mode && is.problem, ifChanged("waiting-for"), ifChanged("waiting-on"));

  // The answer is about to change the turn or end the game, so there is nothing true to say until it comes.
  if (after.pending !== before.pending && CHANGES_THE_GAME.has(after.pending?.action ?? "")) return "";

  const event = happening(before, after, game);
  const headline = `${is["status-who"]}${is["status-what"]}`;
  const isNewHeadline = Boolean(ifChanged("status-who") || ifChanged("status-what"));
  const isNewMode = mode !== before.mode;
  const hasOwnWords = mode.is === "told" || mode.is === "picked" || mode.is === "asked";
  if (isNewMode && hasOwnWords && !event && !isNewHeadline) return is.note ?? "";

  const isHintAgain = before.pending?.action === "hint" && !after.pending && game.hint;
  // When a notice goes, what is left of the note is no news.
  const isNewNote = (after.news !== before.news || mode.is !== "plain") && !isExplainedAgain(gameOf(before), game);
  const note = isHintAgain || (isNewMode && hasOwnWords) ? is.note : isNewNote && ifChanged("note");
  const offer = mode.is === "studying" && ifChanged("clock");
  if (!event && !isNewHeadline && !isNewMode) return sentences(isHintAgain ? note : note && addedTo(was.note ?? "", note), offer);
  const tally = ifChanged("tally")?.replaceAll(" · ", ", ");
  return sentences(event, headline.replace(/[^!]$/, "$&."), note, tally && `Score: ${tally}.`, ifChanged("summary"), offer);
}

/**
 * A note from its first sentence that is new.
 * @param {string} earlier
 * @param {string} note
 */
function addedTo(earlier, note) {
  const parts = note.match(/[^.!?…]+[.!?…]*/g) ?? [];
  const firstNew = parts.findIndex((part) => !earlier.includes(part.trim()));
  return firstNew < 0 ? "" : parts.slice(firstNew).join("").trim();
}

/**
 * On a large board, the losing move may be proved after the loss has been explained. That is not announced again.
 * @param {Game | undefined} earlier
 * @param {Game} game
 */
const isExplainedAgain = (earlier, game) => Boolean(earlier?.oversight && game.mistake) && isSameBoard(earlier, game);

/**
 * What has happened to the board.
 * @param {State} before
 * @param {State} after
 * @param {Game} game
 */
function happening(before, after, game) {
  const earlier = gameOf(before);
  const own = game.kind !== "together" && `You are ${game.mine}.`;
  const move = game.last !== null && `${symbolAt(game, game.last)} on ${place(game.last, game.board)}.`;
  if (!earlier) return sentences(own, move);
  const isAnswer = before.news !== after.news && !after.news?.refusal;
  if (isAnswer && before.pending?.action === "restart" && marksOn(game) === 0) return "The game has restarted.";
  if (gamesPlayed(game) < gamesPlayed(earlier)) return takenBack(game);
  if (earlier.result && !game.result) return sentences("A new game.", own, move);
  if (marksOn(game) < marksOn(earlier)) return takenBack(game);
  const hasArrived = !isOpponentHere(earlier) && isOpponentHere(game) && !game.result;
  const arrival = hasArrived && `${name(after, game, game.theirs)} is here.`;
  return sentences(arrival, game.board !== earlier.board && move);
}

/** @param {Game} game */
const isOpponentHere = (game) => !game.awaitsOpponent && !game.players[game.theirs].away;

/** @param {Game} game */
function takenBack(game) {
  const marks = marksOn(game);
  if (marks === 0) return "Taken back to an empty board.";
  return `Taken back to ${marks} ${marks === 1 ? "mark" : "marks"} on the board.`;
}
