import FlatQueue from "flatqueue";
import { centreOf, DIRECTIONS, HEX_WIDTH, neighbour, type Size } from "./hexes.ts";
import { BARRED } from "./terrain.ts";

/** Of equally quick ways, the straightest wins. Too small ever to add up to one part. */
const SWERVE = 1e-7;

/** A* over `costs`: the hexes to enter, in order, or undefined where there is no way. */
export function quickest({ cols, rows }: Size, costs: Uint8Array, from: number, to: number): number[] | undefined {
  if (from === to) return [];
  if (costs[to] === BARRED) return undefined;
  const size = { cols, rows };
  const [start, goal] = [centreOf(from), centreOf(to)];
  let cheapest = Infinity;
  for (const cost of costs) if (cost !== BARRED && cost < cheapest) cheapest = cost;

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
      const { x, y } = centreOf(next);
      const [dx, dy] = [goal.x - x, goal.y - y];
      const offLine = Math.abs(dx * (goal.y - start.y) - dy * (goal.x - start.x)) / 100;
      const total = (spent[hex] ?? 0) + (costs[next] ?? 0) + offLine * SWERVE;
      if (total >= (spent[next] ?? 0)) continue;
      spent[next] = total;
      cameFrom[next] = hex;
      queue.push(next, total + (Math.sqrt(dx * dx + dy * dy) / HEX_WIDTH) * cheapest);
    }
  }
  const path = [];
  for (let hex = to; hex !== from; hex = cameFrom[hex] ?? from) path.push(hex);
  return path.reverse();
}
