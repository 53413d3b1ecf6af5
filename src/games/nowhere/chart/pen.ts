import { times } from "../../../kernel/lists.ts";
import { centreOf, CORNERS } from "../rules/hexes.ts";
import { INK, PAPER, type Stroke, UNITS } from "./symbols.ts";

export type Pen = CanvasRenderingContext2D;
export interface Spot {
  x: number;
  y: number;
}

const FONT = '16px "IM Fell English SC", serif';

/** A canvas does not redraw when its font arrives. If it never does, a serif stands in. */
export const fontLoaded = () => document.fonts.load(FONT).catch(() => undefined);

export function sheetOfPaper(width: number, height = width): Pen {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) throw new Error("This browser has no canvas to draw the map on.");
  return pen;
}

/** Draws with the origin at `at` and `scale` times the present unit. */
export function around(pen: Pen, at: Spot, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.scale(scale, scale);
  pen.lineCap = pen.lineJoin = "round";
  draw();
  pen.restore();
}

const paths = new WeakMap<Stroke, Path2D>();

/** `radius` is that of the hex that the sign would fill. */
export function drawSign(pen: Pen, sign: Stroke[], at: Spot, radius: number, weight = 0.9): void {
  around(pen, at, radius / UNITS, () => {
    pen.lineWidth = weight;
    for (const part of sign) {
      const path = paths.get(part) ?? new Path2D(part.d);
      paths.set(part, path);
      if (part.fill !== "none") fill(pen, path, part.fill);
      if (part.stroke !== "none") stroke(pen, path, part.stroke, weight);
    }
  });
}

export function fill(pen: Pen, path: Path2D, colour: string | CanvasPattern): void {
  pen.fillStyle = colour;
  pen.fill(path);
}

export function stroke(pen: Pen, path: Path2D, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke(path);
}

export function disc({ x, y }: Spot, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** Back to the first corner by a line: Chromium's `closePath` grows slower with each shape in a path. */
const RIM = [...CORNERS, ...CORNERS.slice(0, 1)];

/** In map units, where a hex has a radius of 1. */
export function outlines(hexes: Iterable<number>, radius = 1): Path2D {
  const path = new Path2D();
  for (const hex of hexes) {
    const { x, y } = centreOf(hex);
    RIM.forEach((corner, i) => path[i ? "lineTo" : "moveTo"](x + corner.x * radius, y + corner.y * radius));
  }
  return path;
}

export const between = (a: Spot, b: Spot): Spot => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** A smooth line from the first spot to the last. */
export function curve(spots: Spot[], path = new Path2D()): Path2D {
  for (const [i, spot] of spots.entries()) {
    const { x, y } = between(spot, spots[i + 1] ?? spot);
    if (!i) path.moveTo(spot.x, spot.y);
    path.quadraticCurveTo(spot.x, spot.y, x, y);
  }
  return path;
}

/** Before any `letter`, and again after a resize. Not for each drawing: it makes the page work out its styles. */
export function chooseType(pen: Pen): void {
  Object.assign(pen, { font: FONT, textAlign: "center", textBaseline: "middle" });
}

/** A halo is copies of the words all round: `strokeText` has to trace each new letter, which is many times slower. */
const HALO = times(8, (i) => ({ x: 1.8 * Math.cos((i * Math.PI) / 4), y: 1.8 * Math.sin((i * Math.PI) / 4) }));

/** Centred on `at`. A halo keeps it legible over ink. */
export function letter(pen: Pen, words: string, at: Spot, size: number, { colour = INK, halo = true } = {}): void {
  // Browsers round and floor tiny font sizes, so text is set large and scaled.
  around(pen, at, size / 16, () => {
    pen.fillStyle = PAPER;
    if (halo) for (const { x, y } of HALO) pen.fillText(words, x, y);
    pen.fillStyle = colour;
    pen.fillText(words, 0, 0);
  });
}
