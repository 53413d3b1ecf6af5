import { check, focus } from "./check.ts";
import { abandon, logEntry, pushForward } from "./choice.ts";
import { create } from "./create.ts";
import { ask, risk } from "./oracles.ts";
import { forget, leave, rescan, scan } from "./scan.ts";
import { mark, repair } from "./tracks.ts";

export const actions = [
  create,
  ask,
  risk,
  check,
  focus,
  mark,
  repair,
  pushForward,
  abandon,
  logEntry,
  scan,
  rescan,
  leave,
  forget,
];
