// A planet's picture, made from its scan alone: the same scan always gives the same picture.
import { times } from "../../kernel/lists.ts";
import { hash } from "../../kernel/text.ts";
import type { Looks } from "./rules/scan-lines.ts";

/** Lowlands, highlands, haze, and how much of the surface is highland. */
type Surface = [low: string, high: string, haze: string, cover: number];

const DEAD: Surface = ["#57545a", "#918d8c", "#2a2c35", 0.5];
const SURFACES: Record<string, Surface> = {
  dead: DEAD,
  frozen: ["#8fc1e3", "#f4fbff", "#c9ecff", 0.58],
  volcanic: ["#ff6a1a", "#2b1715", "#ff4d1f", 0.6],
  irradiated: ["#c6f23a", "#35284a", "#b5ff3c", 0.57],
  noxious: ["#7c8a22", "#cdb648", "#d6dc5a", 0.5],
  freshwater: ["#2f8fc4", "#4f9a58", "#8fd8ff", 0.54],
  marine: ["#14559f", "#5fae86", "#6fc0ff", 0.37],
  grassland: ["#2a6fb0", "#8fb85a", "#a6dcff", 0.57],
  savanna: ["#2a7da8", "#c4ac54", "#ffe6a6", 0.58],
  tropicalForest: ["#1683a8", "#17753c", "#8ff0d6", 0.55],
  temperateForest: ["#225fa6", "#3d8746", "#9fd4ff", 0.53],
  borealForest: ["#234f7d", "#2c5f52", "#b4dcea", 0.55],
  hotDesert: ["#b8642e", "#e8b868", "#ffc98a", 0.54],
  coldDesert: ["#8b8792", "#cfc4b2", "#d5e2ee", 0.54],
  tundra: ["#49708f", "#a9b7a2", "#d8ecf5", 0.57],
};

const CLOUDS: Record<string, [colour: string, cover: number]> = {
  cloudy: ["#fff", 0.46],
  drizzle: ["#e4ebf2", 0.42],
  rainy: ["#cbd5e0", 0.47],
  storm: ["#8993a6", 0.5],
  fog: ["#dfe5e8", 0.54],
  snow: ["#fff", 0.49],
  blizzard: ["#fff", 0.56],
  sandstorm: ["#dcae6a", 0.52],
};

const RADIUS: Record<string, number> = { minimal: 29, low: 34, high: 41, crushing: 45 };
const ROUGHNESS: Record<string, number> = { mountains: 0.07, hills: 0.05, plateaus: 0.035, plains: 0.025 };
const ICE_CAPS: Record<string, number> = { frigid: 0.55, cold: 0.32, temperate: 0.14 };

export function planetPortrait({ seed, values }: Looks): string {
  const { planet = "", biome = "", weather = "", terrain = "", gravity = "", temperature = "" } = values;
  const [low, high, haze, cover] = SURFACES[planet === "life" ? biome : planet] ?? DEAD;
  const random = (name: string, below: number) => (hash(name + seed + name) >>> 7) % below;
  const radius = RADIUS[gravity] ?? 38;
  const disc = (attributes: string, grow = 0) => `<circle r="${radius + grow}" ${attributes}/>`;

  /** Paints `colour` wherever the noise is low enough. */
  const patches = (id: string, colour: string, amount: number, frequency: string, edge: number) =>
    `<filter id="${id}" color-interpolation-filters="sRGB">` +
    `<feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="4" seed="${random(id, 999)}"/>` +
    `<feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ${-edge} 0 0 0 ${edge * amount + 0.5}"/>` +
    `<feComposite in="SourceGraphic" operator="in"/></filter>${disc(`fill="${colour}" filter="url(#${id})"`)}`;

  const cap = planet === "volcanic" ? 0 : (ICE_CAPS[temperature] ?? 0) * radius;
  const caps = [-radius, radius].map(
    (y) => `<ellipse cy="${y}" rx="${radius}" ry="${cap}" fill="#f2f9ff" opacity=".9"/>`,
  );
  const crater = (i: number) =>
    `<circle cx="${random(`x${i}`, 60) - 30}" cy="${random(`y${i}`, 60) - 30}" r="${2 + random(`r${i}`, 6)}" fill="#0003" stroke="#fff3"/>`;
  const star = (i: number) =>
    `<circle cx="${random(`${i}s`, 100) - 50}" cy="${random(`t${i}`, 100) - 50}" r=".${3 + (i % 4)}" fill="#fff" opacity=".7"/>`;
  const clouds = CLOUDS[weather];
  const banded = planet === "noxious";

  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">` +
    `<radialGradient id="night" cx=".33" cy=".3" r=".8"><stop stop-color="#fff" stop-opacity=".18"/>` +
    `<stop offset=".5" stop-opacity="0"/><stop offset="1" stop-color="#02030c" stop-opacity=".9"/></radialGradient>` +
    `<filter id="glow"><feGaussianBlur stdDeviation="1.8"/></filter><clipPath id="globe">${disc("")}</clipPath>` +
    `<rect x="-50" y="-50" width="100" height="100" fill="#070b16"/>${times(24, star).join("")}` +
    disc(`fill="${haze}" filter="url(#glow)"`, 1) +
    `<g clip-path="url(#globe)" transform="rotate(${random("tilt", 50) - 25})">${disc(`fill="${low}"`)}` +
    patches("land", high, cover, banded ? ".008 .09" : String(ROUGHNESS[terrain] ?? 0.05), banded ? 6 : 24) +
    (planet === "dead" ? times(9, crater).join("") : "") +
    caps.join("") +
    (clouds ? patches("sky", clouds[0], clouds[1] - 0.03, ".025 .07", 6) : "") +
    (temperature === "scorched" ? disc(`fill="#ff7a1a" opacity=".16"`) : "") +
    `</g>${disc(`fill="url(#night)"`, 0.3)}</svg>`
  );
}
