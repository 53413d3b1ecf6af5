import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { ClientMessage, ServerMessage } from "../common/protocol.ts";

/** One direction of a slow link: tasks run late, and in order even when the delay changes. */
function delayLine(delay: () => number) {
  let tail = Promise.resolve();
  return (task: () => void) => {
    const due = performance.now() + delay();
    tail = tail
      .then(async () => {
        const left = due - performance.now();
        if (left > 0) await sleep(left);
        task();
      })
      .catch(console.error);
  };
}

/** One page's socket, with half the latency on each leg. */
export class Connection {
  readonly userId: string;
  readonly socket: WebSocket;
  readonly #delay: () => number;
  readonly #outgoing: (task: () => void) => void;

  constructor(socket: WebSocket, userId: string, latency: () => number) {
    this.socket = socket;
    this.userId = userId;
    this.#delay = () => latency() / 2;
    this.#outgoing = delayLine(this.#delay);
  }

  listen(onMessage: (message: ClientMessage, bytes: number) => void, onClose: () => void) {
    const incoming = delayLine(this.#delay);
    this.socket.on("message", (bytes: Buffer) => {
      incoming(() => onMessage(JSON.parse(bytes.toString()) as ClientMessage, bytes.length));
    });
    this.socket.on("close", onClose);
    this.socket.on("error", () => this.socket.terminate());
  }

  send(message: ServerMessage) {
    const text = JSON.stringify(message);
    this.#outgoing(() => this.socket.send(text));
  }
}
