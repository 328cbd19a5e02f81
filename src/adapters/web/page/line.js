// The line to the server: a WebSocket that dials again whenever it drops.

/** The server says something every 10 seconds, so this much silence means that the line is dead. */
const SILENCE_MS = 25_000;
const REDIAL_MS = 500;

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {() => void} dropped
 * @property {(event: import("./state.js").ServerEvent) => void} heard
 */

export class Line {
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A browser may keep a page, socket and all, for the Back button. Its player has left all the same.
    addEventListener("pagehide", () => this.#hangUp());
    addEventListener("pageshow", ({ persisted }) => persisted && this.dial());
  }

  /** Hangs up, if need be, and starts afresh. Nothing more is heard from the old socket. */
  dial() {
    this.#hangUp();
    // Relative to the page, so that it works behind a proxy, with TLS or under a path.
    const address = new URL("ws?notices", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      this.#after(SILENCE_MS, () => this.#drop());
      this.#listener.heard(JSON.parse(data));
    };
    this.#after(SILENCE_MS, () => this.#drop());
  }

  /**
   * Nothing is queued while the line is down: a move meant for an old board must not land on a new one.
   * @param {import("./state.js").Message} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #drop() {
    this.#hangUp();
    this.#listener.dropped();
    // At random, so that a whole class does not come back in the same instant.
    this.#after(REDIAL_MS * (1 + Math.random()), () => this.dial());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} then
   */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
