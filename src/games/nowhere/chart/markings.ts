// What is written over the land: trails, the route, pins and the party.
import { say } from "../../../foundry/i18n.ts";
import { centreOf } from "../rules/hexes.ts";
import type { Scene } from "../rules/scene.ts";
import { curve, disc, drawSign, fill, letter, type Pen, type Spot, stroke } from "./pen.ts";
import { INK, PAPER, PARTY_SIGN, POINT_SIGNS, RED, VIOLET } from "./symbols.ts";

const LONGEST_LABEL = 24;

function badge(pen: Pen, at: Spot, radius: number, colour: string, rim: string, dashes?: number[]): void {
  fill(pen, disc({ x: at.x + radius * 0.1, y: at.y + radius * 0.16 }, radius * 1.05), "#2a1a0a44");
  fill(pen, disc(at, radius), colour);
  stroke(pen, disc(at, radius), rim, radius * 0.12, dashes);
}

function drawPoints(pen: Pen, scene: Scene, size: number, radius: number, shows: (at: Spot) => boolean): void {
  const labels: (Spot & { half: number })[] = [];
  for (const [hex, points] of Map.groupBy(scene.points, (point) => point.hex)) {
    const centre = centreOf(hex);
    if (!shows(centre)) continue;
    const besideParty = hex === scene.party || hex === scene.truth?.hex;
    for (const [i, { kind, known }] of points.slice(-3).entries()) {
      const at = { x: centre.x + i * 0.35 + (besideParty ? 0.6 : 0), y: centre.y - (besideParty ? 0.5 : 0) };
      badge(pen, at, 0.5 * size, known ? "#fbf4df" : "#e6d5ee", known ? INK : VIOLET, known ? [] : [0.1, 0.14]);
      drawSign(pen, POINT_SIGNS[kind], at, 0.82 * size, 1.2);
    }
    const name = say(points.at(-1)?.name ?? "");
    const label = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;
    const height = Math.max(0.4, 12 / radius);
    const at = { x: centre.x, y: centre.y + 0.85, half: (label.length * height) / 4 };
    // Of two names that would run into each other, the older shows. Selecting a hex gives the other.
    if (radius < 20 || labels.some(({ x, y, half }) => y === at.y && Math.abs(x - at.x) < half + at.half)) continue;
    labels.push(at);
    letter(pen, label, at, height);
  }
}

/** In map units. `radius` is a hex's on screen: markings stop shrinking before they become too small to find. */
export function drawMarkings(pen: Pen, scene: Scene, radius: number, shows: (at: Spot) => boolean): void {
  const size = Math.max(1, 15 / radius);
  const line = (hexes: number[]) => curve(hexes.map(centreOf));
  stroke(pen, line(scene.trail), INK, 0.12 * size, [0, 0.26 * size]);
  if (scene.truth) stroke(pen, line([...scene.truth.trail, scene.truth.hex]), VIOLET, 0.14 * size, [0, 0.26 * size]);
  if (scene.path.length) {
    const route = line([scene.party, ...scene.path]);
    stroke(pen, route, `${PAPER}bb`, 0.26 * size);
    stroke(pen, route, RED, 0.12 * size, [0.3 * size, 0.24 * size]);
  }
  drawPoints(pen, scene, size, radius, shows);
  for (const at of scene.waypoints.map(centreOf)) stroke(pen, disc(at, 0.66 * size), RED, 0.1 * size);
  for (const [day, at] of scene.camps.map(centreOf).entries()) {
    if (radius < 12 || !shows(at)) continue;
    const pinned = scene.points.some(({ hex }) => hex === scene.camps[day]);
    const spot = pinned ? { x: at.x - 0.55, y: at.y - 0.5 } : at;
    badge(pen, spot, 0.36 * size, "#fbf4df", RED);
    letter(pen, String(day + 1), { x: spot.x, y: spot.y - 0.03 }, 0.58 * size, { colour: RED, halo: false });
  }
  const party = (hex: number, colour: string, dashes?: number[]) => {
    badge(pen, centreOf(hex), 0.56 * size, colour, "#fbf4df", dashes);
    drawSign(pen, PARTY_SIGN, centreOf(hex), 0.75 * size, 2);
  };
  party(scene.party, RED);
  if (!scene.truth) return;
  stroke(pen, disc(centreOf(scene.truth.hex), 0.78 * size), VIOLET, 0.08 * size, [0.16 * size, 0.16 * size]);
  party(scene.truth.hex, VIOLET);
}
