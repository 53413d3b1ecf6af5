import FlatQueue from "flatqueue";
import { colOf, DIRECTIONS, neighbour, rowOf, type Size } from "./hexes.ts";
import { BARRED } from "./terrain.ts";

/** Of equally quick ways, the straightest wins. Too small ever to add up to one part. */
const SWERVE = 1e-9;

/** In hex widths. */
const eastOf = (hex: number) => colOf(hex) + (rowOf(hex) % 2) / 2;

/**
 * A* over `costs`: the hexes to enter, in order, or undefined where there is no way. `begun` is a first step that is
 * partly paid for.
 */
export function quickest(
  { cols, rows }: Size,
  costs: Uint8Array,
  [from, to]: [number, number],
  begun?: { hex: number; parts: number },
): number[] | undefined {
  if (from === to) return [];
  if (costs[to] === BARRED) return undefined;
  const size = { cols, rows };
  const [goalEast, goalRow] = [eastOf(to), rowOf(to)];
  const [east, south] = [goalEast - eastOf(from), goalRow - rowOf(from)];
  let cheapest = 255;
  for (let hex = 0; hex < costs.length; hex++) cheapest = Math.min(cheapest, costs[hex] || cheapest);

  const spent = new Float64Array(costs.length).fill(Infinity);
  const cameFrom = new Int16Array(costs.length);
  const settled = new Uint8Array(costs.length);
  const queue = new FlatQueue<number>();
  spent[from] = 0;
  for (let hex: number | undefined = from; hex !== to; hex = queue.pop()) {
    if (hex === undefined) return undefined;
    if (settled[hex]) continue;
    settled[hex] = 1;
    for (const direction of DIRECTIONS) {
      const next = neighbour(size, hex, direction);
      if (next === undefined || settled[next] || costs[next] === BARRED) continue;
      const dx = goalEast - eastOf(next);
      const dy = goalRow - rowOf(next);
      const paid = hex === from && next === begun?.hex ? begun.parts : 0;
      const total =
        (spent[hex] ?? 0) + Math.max(0, (costs[next] ?? 0) - paid) + Math.abs(dx * south - dy * east) * SWERVE;
      if (total >= (spent[next] ?? 0)) continue;
      spent[next] = total;
      cameFrom[next] = hex;
      const hexesLeft = Math.max(Math.abs(dy), Math.abs(dx) + Math.abs(dy) / 2);
      queue.push(next, total + hexesLeft * cheapest);
    }
  }
  const path = [];
  for (let hex = to; hex !== from; hex = cameFrom[hex] ?? from) path.push(hex);
  return path.reverse();
}
