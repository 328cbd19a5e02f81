// What the page knows, and how each of the server's events changes it.
// No rule of the game is here: the server decides, and the page shows.

/**
 * @typedef {"X" | "O"} Mark
 * @typedef {{ mine: number, theirs: number, draws: number }} Tally
 * @typedef {{ action: string } & Record<string, string | number>} Message
 * @typedef {{ winner: Mark | null, cells: number[], by?: "resignation" | "absence" }} Result
 *
 * @typedef {{ event: "waiting", code?: string }
 *   | { event: "seated", mark: Mark, token: string }
 *   | { event: "started", x: string, o: string, board: string, win: number, to_move: Mark | null, last?: number }
 *   | { event: "moved", mark: Mark, position: number, board: string }
 *   | { event: "ended", board: string } & Result
 *   | { event: "score", x: number, o: number, draws: number }
 *   | { event: "rejected", reason: string }
 *   | { event: "cancelled" | "opponent_left" | "opponent_back" | "rematch_offered" | "unseated" | "alive" }
 * } ServerEvent
 *
 * @typedef {object} Game
 * @property {Record<Mark, string>} players
 * @property {string} board The rows, joined by `/`.
 * @property {number} win
 * @property {Mark | null} turn
 * @property {number} [last]
 * @property {Result} [result]
 * @property {boolean} [opponentAway]
 * @property {boolean} [theyOffered]
 * @property {boolean} [iOffered]
 * @property {boolean} [resigning] Resign has been pressed, and not yet confirmed.
 *
 * @typedef {object} Session What must outlast a reload.
 * @property {Message} [wish] The message that asks for a game, until one has started.
 * @property {string} [token]
 * @property {boolean} [playNow]
 * @property {Tally} [earlier] The tally of the boards before this one, in Play now.
 * @property {Tally} [tally]
 *
 * @typedef {object} State
 * @property {Session} session
 * @property {boolean} [offline]
 * @property {string} [invitedBy] The code in the link that opened the page.
 * @property {{ code?: string }} [waiting]
 * @property {Mark} [mark]
 * @property {Game} [game]
 * @property {string} [refusal]
 */

/** @type {Tally} */
export const NO_GAMES = { mine: 0, theirs: 0, draws: 0 };

/**
 * @param {Mark} mark
 * @returns {Mark}
 */
export const other = (mark) => (mark === "X" ? "O" : "X");

/**
 * @param {State} state
 * @param {ServerEvent} event
 * @returns {State}
 */
export function after(state, event) {
  const { session, game } = state;
  /** @param {Partial<Game>} change */
  const inGame = (change) => ({ ...state, refusal: undefined, game: game && { ...game, ...change } });
  switch (event.event) {
    case "waiting":
      return { session, waiting: { code: event.code } };
    case "cancelled":
      return { session: {} };
    case "seated":
      return { ...state, mark: event.mark, session: { ...session, token: event.token, wish: undefined } };
    case "started": {
      const { x, o, board, win, to_move: turn, last } = event;
      return { session, mark: state.mark, game: { players: { X: x, O: o }, board, win, turn, last } };
    }
    case "moved": {
      const resigning = game?.resigning && event.mark !== state.mark;
      return inGame({ board: event.board, last: event.position, turn: other(event.mark), resigning });
    }
    case "ended":
      return inGame({ result: event, turn: null, resigning: false });
    case "score":
      return { ...state, session: { ...session, tally: tallied(state, event) } };
    case "opponent_left":
      return inGame({ opponentAway: true, theyOffered: false });
    case "opponent_back":
      return inGame({ opponentAway: false });
    case "rematch_offered":
      return inGame({ theyOffered: true });
    case "unseated":
      return { session: {}, refusal: "unseated" };
    case "rejected":
      return refused(state, event.reason);
    default:
      return state;
  }
}

/**
 * @param {State} state
 * @param {{ x: number, o: number, draws: number }} score
 * @returns {Tally}
 */
function tallied({ mark, session: { earlier = NO_GAMES } }, { x, o, draws }) {
  const [mine, theirs] = mark === "X" ? [x, o] : [o, x];
  return { mine: earlier.mine + mine, theirs: earlier.theirs + theirs, draws: earlier.draws + draws };
}

/**
 * @param {State} state
 * @param {string} refusal
 * @returns {State}
 */
function refused(state, refusal) {
  if (refusal === "busy") return state;
  if (refusal === "unknown_token" || refusal === "unknown_code") return { session: {}, refusal };
  if (state.game) return { ...state, refusal, game: { ...state.game, iOffered: false } };
  return { session: {}, invitedBy: state.invitedBy, refusal };
}
