// What the server's word does to the page: which mode it ends, and what it answers.

import { gamesPlayed, isSameBoard, isSameStage, symbolAt } from "./news.js";
import { changeKey, gameOf, isCancelling, next, PLAIN, send, told } from "./state.js";

/** @import { Game, Message, News, Review } from "./news.js" */
/** @import { Effect, Link, Mode, Next, State } from "./state.js" */

/** Tells the server that a person is looking at the board. */
const HERE = { action: "here" };

/**
 * @param {State} state
 * @param {News} news
 * @param {number} now
 * @returns {Next}
 */
export function hearNews(state, news, now) {
  const detour = followLink(state, news);
  if (detour) return detour;
  const isGreeting = state.line !== "up";
  /** @type {State} */
  const heard = {
    ...state,
    line: "up",
    news,
    mode: modeAfter(state, news),
    pending: !isGreeting && isStillPending(state, news) ? state.pending : undefined,
    wish: wishAfter(state, news),
    link: news.invitation ? state.link : undefined,
    code: news.waiting?.code ?? state.code,
    offeredAfter: offerAfter(state, news.game),
    isGoingOn: false,
    heardAt: now,
    now,
  };
  /** @type {Effect[]} */
  const effects = [{ do: "remember" }];
  if (isGreeting) effects.push(...owed(heard).map(send));
  else if (news.game?.isAskedIfHere && state.isVisible) effects.push(send(HERE));
  if (isGreeting && heard.mode.is === "studying" && !heard.mode.review) effects.push(send({ action: "review" }));
  return next(heard, ...effects);
}

/**
 * What the server has yet to hear on this line. A hidden page says nothing that could start a game or its clock.
 * @param {State} state
 * @returns {Message[]}
 */
export function owed(state) {
  const { wish, news, offeredAfter } = state;
  const game = gameOf(state);
  if (wish && isCancelling(state)) return [wish];
  if (!state.isVisible) return [];
  if (!game) return wish && !news?.waiting ? [wish] : [];
  // The server forgets an offer of a rematch when the line drops.
  if (offeredAfter !== undefined && !game.players[game.mine].wantsRematch) return [{ action: "rematch" }];
  return game.isAskedIfHere ? [HERE] : [];
}

/**
 * An offer of a rematch stands for as long as the result that it followed.
 * @param {State} state
 * @param {Game | null} game
 */
function offerAfter({ offeredAfter }, game) {
  if (!game?.result) return undefined;
  const played = gamesPlayed(game);
  return game.players[game.mine].wantsRematch || offeredAfter === played ? played : undefined;
}

/**
 * @param {State} state
 * @param {Review} review
 * @returns {Next}
 */
export function hearReview(state, review) {
  const { mode } = state;
  if (mode.is !== "studying" || mode.board !== review.board) return next(state);
  const step = review.steps[mode.step ?? -1] ? mode.step : review.start;
  return next({ ...state, mode: { ...mode, review, step } });
}

/**
 * A link that has just been opened may lead away from this key. It never leads out of a game in play or a wait.
 * @param {State} state
 * @param {News} news
 */
function followLink(state, news) {
  const { link } = state;
  const isBusy = news.waiting || (news.game && !news.game.result);
  if (!link || state.news || isBusy) return undefined;
  if (link.key && link.code !== state.code) return changeKey(state, { key: link.key, code: link.code });
  return news.invitation && news.game ? changeKey(state) : undefined;
}

/**
 * @param {State} state
 * @param {News} news
 * @returns {Mode}
 */
function modeAfter(state, news) {
  const mode = outlasts(state, news) ? state.mode : PLAIN;
  const reason = state.line === "up" ? reasonInAnswer(state, news) : reasonInGreeting(state, news);
  // The late answer to an earlier press must not take away what the player is reading.
  const isReading = mode.is === "studying" || (mode.is === "asked" && reason !== "not_sent");
  return reason && !isReading ? told(reason) : mode;
}

/**
 * Whether the cause of the page's mode is still there.
 * @param {State} state
 * @param {News} news
 */
function outlasts(state, news) {
  const { mode } = state;
  const before = gameOf(state);
  const game = news.game ?? undefined;
  switch (mode.is) {
    case "plain":
      return true;
    case "told":
      if (mode.reason === "offline") return false;
      if (before || game) return isSameBoard(before, game) && before?.may.claim === game?.may.claim;
      return Boolean(state.news?.waiting) === Boolean(news.waiting);
    case "picked":
      return isSameBoard(before, game) && Boolean(game?.isMyTurn);
    case "asked":
      return isSameStage(before, game);
    case "studying":
      return game?.board === mode.board && Boolean(game.result);
  }
}

/**
 * What the player must be told, if anything.
 * @param {State} state
 * @param {News} news
 */
function reasonInAnswer(state, news) {
  if (isCancelling(state) && news.game) return "cancelled_too_late";
  if (isCancelling(state) && !news.waiting && state.news?.waiting?.code) return "withdrawn";
  return refusalIn(news);
}

/**
 * Pressing twice is no mistake: the first press has been heard.
 * @param {News} news
 */
const refusalIn = (news) => (news.refusal === "busy" ? null : news.refusal);

/**
 * The same, at the first word on a new line.
 * @param {State} state
 * @param {News} news
 */
function reasonInGreeting(state, news) {
  const { link, pending } = state;
  const before = gameOf(state);
  const reason = reasonInAnswer(state, news);
  if (reason) return reason;
  if (link && !news.invitation) return reasonForLink(state, link, news);
  if (!news.game && !news.waiting && (state.isGoingOn || before)) return "unknown_token";
  if (pending && before && news.game && !hasArrived(pending, before, news.game)) return "not_sent";
  return null;
}

/**
 * Why a link offers no invitation.
 * @param {State} state
 * @param {Link} link
 * @param {News} news
 */
function reasonForLink(state, link, news) {
  if (link.code === news.waiting?.code) return "own_link";
  if (link.code !== state.code || !news.game) return "unknown_code";
  // Someone whose line dropped as they joined has opened nothing twice.
  return state.wish ? null : "link_of_this_game";
}

/**
 * @param {State} state
 * @param {News} news
 */
function wishAfter(state, news) {
  const { wish, link } = state;
  if (news.game || refusalIn(news)) return undefined;
  if (isCancelling(state)) return news.waiting ? wish : undefined;
  if (news.waiting?.code) return undefined;
  if (wish?.action === "join") return news.invitation ? wish : undefined;
  // The server forgets a search when the line drops, so that wish is kept until there is a game.
  const givesWayToLink = link && news.invitation && !news.waiting && !state.news;
  return givesWayToLink ? undefined : wish;
}

/**
 * News of something else, such as the opponent's line, may pass a move on its way.
 * @param {State} state
 * @param {News} news
 */
function isStillPending(state, news) {
  return state.pending?.action === "move" && !news.refusal && isSameBoard(gameOf(state), news.game ?? undefined);
}

/**
 * Whether a message reached the server before the line dropped, as far as the game shows.
 * @param {Message} message
 * @param {Game} before
 * @param {Game} after
 */
function hasArrived(message, before, after) {
  if (!isSameStage(before, after)) return true;
  if (message.action === "move") return symbolAt(after, Number(message.position)) === before.turn;
  if (message.action === "hint") return Boolean(after.hint);
  if (message.action === "rematch") return after.players[after.mine].wantsRematch;
  if (message.action === "resign" || message.action === "claim") return false;
  return before.board !== after.board;
}
