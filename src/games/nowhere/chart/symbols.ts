// The chart's signs as SVG paths, in a hex of radius 20. The canvas, the key and the brushes all draw from here.
import type { Point } from "../rules/models.ts";
import type { Terrain } from "../rules/terrain.ts";

export const INK = "#3a2a1a";
export const PAPER = "#efe2c0";
export const RED = "#a3261c";
export const VIOLET = "#5d2a86";
export const UNITS = 20;

export interface Stroke {
  d: string;
  fill: string;
  stroke: string;
}

const inked = (d: string, fill = "none", stroke = INK): Stroke => ({ d, fill, stroke });
const shade = (d: string, fill: string) => inked(d, fill, "none");

const peak = (x: number, y: number, w: number, h: number) => {
  const ridge = `M${x} ${y - h}l${-w * 0.12} ${h * 0.35}l${w * 0.26} ${h * 0.22}l${-w * 0.1} ${h * 0.43}`;
  const outline = `M${x - w} ${y}l${w * 0.45} ${-h * 0.5}l${w * 0.15} ${h * 0.04}L${x} ${y - h}l${w * 0.55} ${h * 0.62}L${x + w} ${y}`;
  return [shade(outline, "#f1e8d2"), shade(`${ridge}H${x + w}l${-w * 0.45} ${-h * 0.38}z`, "#8d7f70"), inked(outline)];
};
const hill = (x: number, y: number, w: number) => [
  inked(`M${x - w} ${y}q${w} ${-w * 1.7} ${2 * w} 0`, "#dcbf7f"),
  inked(`M${x + w * 0.3} ${y - w * 0.55}l-1.2 3.4M${x + w * 0.56} ${y - w * 0.35}l-.9 2.6`, "none", "#7c5a2c"),
];
const fir = (x: number, y: number) => [
  inked(`M${x} ${y + 2.6}v-2.6h-4.4l2.6-4.2h-1.6l3.4-7l3.4 7h-1.6l2.6 4.2h-4.4`, "#587a48"),
];
const oak = (x: number, y: number) => [
  inked(`M${x} ${y + 2.6}v-3c-5.5 1.5-6.5-4.5-3.4-5.4c-.4-5 7.2-5 6.8 0c3.1 .9 2.1 6.9-3.4 5.4`, "#86a35c"),
];
const tuft = (x: number, y: number) => [
  inked(`M${x - 1.4} ${y}l-1.2-2M${x} ${y}v-3M${x + 1.4} ${y}l1.2-2`, "none", "#80783c"),
];
const reeds = (x: number, y: number) => [
  inked(`M${x - 6} ${y}h12M${x - 3} ${y + 2.4}h7`, "none", "#3f6a6a"),
  inked(`M${x} ${y}v-7M${x - 1.6} ${y}q0-3-2.4-5M${x + 1.6} ${y}q0-3 2.4-5`, "none", "#33452c"),
];
const wave = (x: number, y: number) => [
  inked(`M${x - 5} ${y}q1.7-2.4 3.3 0q1.7-2.4 3.3 0q1.7-2.4 3.3 0`, "none", "#44707f"),
];
const spiral = [
  inked(
    "M0 0a1.5 1.5 0 0 1 3 0a3.5 3.5 0 0 1-7 0a5.5 5.5 0 0 1 11 0a7.5 7.5 0 0 1-15 0a9.5 9.5 0 0 1 10-9.5",
    "none",
    VIOLET,
  ),
  shade("M10-13l1 3l3 1l-3 1l-1 3l-1-3l-3-1l3-1zM-10 7l.8 2.2l2.2 .8l-2.2 .8l-.8 2.2l-.8-2.2l-2.2-.8l2.2-.8z", VIOLET),
];

/** Each terrain's wash, and a few drawings so that no two neighbours look stamped. */
export const TERRAIN_SIGNS: Record<Terrain, { wash: string; drawings: Stroke[][][] }> = {
  open: { wash: "#d9d48a", drawings: [[tuft(-6, -2), tuft(6, 7)], [tuft(5, -5), tuft(-4, 8)], [tuft(-2, 2)]] },
  forest: {
    wash: "#8fb070",
    drawings: [
      [oak(0, -4), fir(-9, 3), fir(9, 3), oak(0, 11)],
      [fir(-5, -3), fir(5, -4), oak(-9, 8), oak(10, 7), fir(0, 10)],
      [oak(-7, -2), fir(4, -3), fir(-4, 10), oak(8, 9)],
    ],
  },
  hills: {
    wash: "#d6b06c",
    drawings: [
      [hill(4, -1, 9), hill(-4, 8, 10)],
      [hill(-4, -2, 9), hill(5, 8, 9)],
      [hill(0, -5, 7), hill(-7, 5, 8), hill(7, 9, 7)],
    ],
  },
  mountains: {
    wash: "#b0a294",
    drawings: [
      [peak(7, 4, 10, 16), peak(-3, 11, 14, 24)],
      [peak(-7, 3, 10, 16), peak(3, 11, 14, 22)],
      [peak(0, 7, 14, 25), peak(-8, 12, 8, 11), peak(9, 12, 7, 9)],
    ],
  },
  swamp: {
    wash: "#8fb09c",
    drawings: [
      [reeds(-5, -2), reeds(5, 9)],
      [reeds(6, -2), reeds(-5, 8)],
    ],
  },
  anomaly: { wash: "#c59ad6", drawings: [[spiral]] },
  water: { wash: "#9cc3c9", drawings: [[wave(-2, -3), wave(3, 4)], [wave(0, 1)]] },
};

export const ROAD_SIGN = [inked("M-15 7Q-2 6 0-2T15-10M-15 11Q1 10 3.5 0T15-6", "none", "#6b4420")];

export const POINT_SIGNS: Record<Point["kind"], Stroke[]> = {
  resource: [inked("M0-9C3-4 6-1 6 3a6 6 0 0 1-12 0C-6-1-3-4 0-9z", "#5f9fb5")],
  landmark: [inked("M-3 6l1-12l2-3.5l2 3.5l1 12zM-6 8.5v-2.5h12v2.5z", "#d9c9a0")],
  relic: [inked("M-8-2l4-5h8l4 5L0 8zM-8-2H8M-3-2L0 8L3-2", "#e3b341")],
  portal: [inked("M-7 8V-1a7 7 0 0 1 14 0V8z", "#d9c9a0"), inked("M-3.5 8V-1a3.5 3.5 0 0 1 7 0V8z", "#8a4fb8")],
  settlement: [inked("M-6 7V-1H6V7zM-1.5 7V2.5h3V7", "#f6eed8"), inked("M-8.5-1L0-8.5L8.5-1z", "#b5482f")],
  find: [inked("M0-9l2.6 5.8l6.2 .6l-4.7 4.2l1.4 6.2L0 4.6l-5.5 3.2l1.4-6.2l-4.7-4.2l6.2-.6z", "#e3b341")],
  note: [inked("M-5.5-7.5h8l3 3v12h-11zM-3-2h6M-3 1h6M-3 4h4", "#fffaf0")],
};

export const PARTY_SIGN = [inked("M-4 9V-9", "none", "#fff"), inked("M-4-9L8-4.5L-4 0z", "#fff", "#fff")];

export const ROSE = [
  inked("M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0", "#efe2c0cc"),
  inked("M-10-10L0-3L10-10L3 0L10 10L0 3L-10 10L-3 0z", "#c9b484"),
  inked("M0-21L3.5-3.5L19 0L3.5 3.5L0 19L-3.5 3.5L-19 0L-3.5-3.5z", "#fbf4df"),
  shade("M0 0H19L3.5 3.5zM0 0V19L-3.5 3.5zM0 0H-19L-3.5-3.5z", INK),
  shade("M0 0V-21L3.5-3.5z", RED),
];
