import { messageOf } from "../common/objects.ts";
import type { ClientMessage, Reply, Request, ServerMessage } from "../common/protocol.ts";
import { boot, getRoute } from "./boot.ts";

type Pushed = Exclude<ServerMessage, Reply>;
export type Handlers = { [Event in Pushed["event"]]: (message: Extract<Pushed, { event: Event }>) => void };

const RETRY_MS = { first: 250, most: 5000 };
const pending = new Map<number, { settle(reply: Pick<Reply, "result" | "error">): void }>();
/** Requests made while offline, sent once the world is in step again. */
const outbox: string[] = [];
let live: WebSocket | undefined;
let lastId = 0;

export const isConnected = () => live !== undefined;

function send(message: ClientMessage) {
  const text = JSON.stringify(message);
  if (live) live.send(text);
  else if (message.event === "request") outbox.push(text);
}

/** `receive` runs as the reply arrives, so that replies and other users' writes apply in the server's order. */
export function request<Result>(body: Request, receive = (result: unknown) => result as Result): Promise<Result> {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    send({ event: "request", id, request: body });
    pending.set(id, {
      settle({ result, error }) {
        pending.delete(id);
        if (error !== undefined) return reject(new Error(error));
        try {
          resolve(receive(result));
        } catch (failure) {
          reject(failure);
        }
      },
    });
  });
}

export async function answer(id: number, produce: () => unknown) {
  try {
    send({ event: "reply", id, result: await produce() });
  } catch (error) {
    send({ event: "reply", id, error: messageOf(error) });
  }
}

export function connect(handlers: Handlers, onLost: () => void, retry = RETRY_MS.first) {
  const socket = new WebSocket(`ws://${location.host}${getRoute("socket")}?user=${boot.user}`);
  socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as ServerMessage;
    if (message.event === "reply") return pending.get(message.id)?.settle(message);
    if (message.event === "snapshot") {
      live = socket;
      for (const text of outbox.splice(0)) socket.send(text);
    }
    (handlers[message.event] as (message: Pushed) => void)(message);
  });
  socket.addEventListener("close", () => {
    const wasLive = live === socket;
    if (wasLive) {
      live = undefined;
      for (const waiting of pending.values()) waiting.settle({ error: "The connection to the server was lost." });
      onLost();
    }
    const wait = wasLive ? RETRY_MS.first : Math.min(retry * 2, RETRY_MS.most);
    setTimeout(() => connect(handlers, onLost, wait), wait);
  });
}
