// The line to the server: a WebSocket that says when it has dropped or fallen silent.

/** @import { Message, News, Review } from "./news.js" */

/** The server says something every 10 seconds, so this much silence means that the line is dead. */
const SILENCE_MS = 25_000;
/** It also answers every message. */
const ANSWER_MS = 10_000;
const REDIAL_MS = 500;
/** The close code for a connection whose key another tab has taken up. */
const REPLACED = 4000;

/**
 * @typedef {object} Listener
 * @property {() => string} query
 * @property {(message: News | Review) => void} heard
 * @property {() => void} dropped
 * @property {() => void} replaced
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
    addEventListener("pageshow", ({ persisted }) => persisted && this.#drop());
    addEventListener("offline", () => this.#drop());
  }

  /** Hangs up, if need be, and starts afresh. Nothing more is heard from the old socket. */
  dial() {
    this.#hangUp();
    // Relative to the page, so that it works behind a proxy, with TLS or under a path.
    const address = new URL(`ws?page&${this.#listener.query()}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onclose = ({ code }) => (code === REPLACED ? this.#giveWay() : this.#drop());
    socket.onmessage = ({ data }) => {
      this.#after(SILENCE_MS, () => this.#drop());
      const message = JSON.parse(data);
      if (message.event !== "alive") this.#listener.heard(message);
    };
    this.#after(ANSWER_MS, () => this.#drop());
  }

  /** After a wait of random length, so that a whole class does not come back in the same instant. */
  dialSoon() {
    this.#after(REDIAL_MS * (1 + Math.random()), () => this.dial());
  }

  /** @param {Message} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    this.#after(ANSWER_MS, () => this.#drop());
  }

  #drop() {
    this.#hangUp();
    this.#listener.dropped();
  }

  #giveWay() {
    this.#hangUp();
    this.#listener.replaced();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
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
