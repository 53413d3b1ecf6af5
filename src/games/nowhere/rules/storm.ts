import { line } from "../../../kernel/facts.ts";
import { t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { enter, trueHex, trulyEnter } from "./bearings.ts";
import { apart, centreOf, within } from "./hexes.ts";
import type { Domain } from "./models.ts";
import { chartsOf, read, terrainOf, UNKNOWN, write } from "./terrain.ts";

const REACH = 3;

/**
 * House rule: each ring of land around the party turns by its own secret die, and must be seen again. The rings lie
 * around the believed position, since any other centre would show on the players' map.
 */
export async function shiftDomain(turn: Turn<Domain>): Promise<void> {
  const domain = turn.system;
  const { terrain, believed } = domain;
  if (!domain.cols) return;
  const eye = centreOf(believed.hex);
  const angle = (hex: number) => Math.atan2(centreOf(hex).y - eye.y, centreOf(hex).x - eye.x);
  const land = within(domain, believed.hex, REACH).filter((hex) => terrainOf(read(terrain, hex)) !== "water");
  const { faces } = await turn.dice(REACH, 5, { secret: true });
  for (const [index, face] of faces.entries()) {
    const radius = index + 1;
    const ring = land.filter((hex) => apart(believed.hex, hex) === radius).sort((a, b) => angle(a) - angle(b));
    const codes = ring.map((hex) => read(terrain, hex));
    for (const [place, hex] of ring.entries()) {
      write(terrain, hex, codes[(place + face * radius) % ring.length] ?? UNKNOWN);
      for (const chart of chartsOf(domain)) write(chart, hex, UNKNOWN);
    }
  }
  enter(domain, believed, believed.hex);
  trulyEnter(turn, trueHex(domain));
  turn.say(line(t("nowhere.hazard.shifted"), "hurricane"));
}
