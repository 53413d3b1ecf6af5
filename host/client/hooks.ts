import { messageOf } from "../common/objects.ts";
import { deprecated, strict } from "./strict.ts";

type Listener = (...args: never[]) => unknown;
interface Entry {
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Entry[]> = {};
let lastId = 0;

function on(hook: string, fn: Listener, { once = false } = {}): number {
  if (hook === "renderChatMessage") deprecated("The renderChatMessage hook", "renderChatMessageHTML");
  events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
  return lastId;
}

function off(hook: string, target: Listener | number) {
  events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== target && fn !== target);
}

function run(hook: string, { id, fn, once }: Entry, args: unknown[]): unknown {
  if (once) off(hook, id);
  try {
    return fn(...(args as never[]));
  } catch (error) {
    console.error(`Error thrown in a hooked function for "${hook}": ${messageOf(error)}`, error);
    return undefined;
  }
}

export const Hooks = strict("Hooks", {
  events,
  on,
  off,
  once: (hook: string, fn: Listener) => on(hook, fn, { once: true }),
  call: (hook: string, ...args: unknown[]) => (events[hook] ?? []).every((entry) => run(hook, entry, args) !== false),
  callAll(hook: string, ...args: unknown[]) {
    for (const entry of events[hook] ?? []) run(hook, entry, args);
    return true;
  },
});
