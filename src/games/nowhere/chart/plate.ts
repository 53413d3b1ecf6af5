// A whole chart: the land, its markings, and a surveyor's margin with letters, numbers, a rose and a scale.
import { say } from "../../../foundry/i18n.ts";
import { t } from "../../../kernel/text.ts";
import { columnName, HEX_WIDTH } from "../rules/hexes.ts";
import type { Scene } from "../rules/scene.ts";
import { ROW_HEIGHT } from "./ground.ts";
import { drawMarkings } from "./markings.ts";
import { around, drawSign, fill, letter, type Pen, type Spot, stroke } from "./pen.ts";
import { INK, PAPER, ROSE } from "./symbols.ts";

export const MARGIN = 22;
const MILES_A_HEX = 6;
const NOWHERE = { x: 0, y: 0 };

/** In CSS pixels: a hex's radius, and where the centre of A1 lies. */
export interface Camera extends Spot {
  radius: number;
}

function box(x: number, y: number, width: number, height: number): Path2D {
  const path = new Path2D();
  path.rect(x, y, width, height);
  return path;
}

function drawScale(pen: Pen, { x, y }: Spot, radius: number): void {
  const hexes = Math.ceil(24 / (radius * HEX_WIDTH));
  const length = hexes * radius * HEX_WIDTH;
  for (const part of [0, 1, 2]) {
    fill(pen, box(x + part * length, y, length, 4), part === 1 ? PAPER : INK);
    stroke(pen, box(x + part * length, y, length, 4), INK, 1);
  }
  const miles = say(t("nowhere.map.miles", { count: 3 * hexes * MILES_A_HEX }));
  letter(pen, miles, { x: x + 1.5 * length, y: y - 9 }, 13);
}

function drawMargin(pen: Pen, scene: Scene, camera: Camera, width: number, height: number): void {
  const inset = (by: number) => box(by, by, width - 2 * by, height - 2 * by);
  pen.lineJoin = "miter";
  for (const depth of [8, 20, 36]) stroke(pen, inset(MARGIN), "#6a48200c", depth);
  stroke(pen, inset(MARGIN / 2), "#e6d5ab", MARGIN);
  stroke(pen, inset(MARGIN), INK, 1.5);
  stroke(pen, inset(1.5), INK, 1);
  const rule = (count: number, start: number, step: number, end: number, mark: (index: number, at: number) => void) => {
    for (let index = 0; index < count; index += Math.ceil(26 / step)) {
      const at = start + index * step;
      if (at > MARGIN + 8 && at < end - MARGIN - 8) mark(index, at);
    }
  };
  rule(scene.cols, camera.x + (camera.radius * HEX_WIDTH) / 4, camera.radius * HEX_WIDTH, width, (col, x) =>
    letter(pen, columnName(col), { x, y: MARGIN / 2 + 1 }, 13, { halo: false }),
  );
  rule(scene.rows, camera.y, camera.radius * ROW_HEIGHT, height, (row, y) =>
    letter(pen, String(row + 1), { x: MARGIN / 2 + 1, y }, 14, { halo: false }),
  );
  drawSign(pen, ROSE, { x: width - MARGIN - 40, y: height - MARGIN - 40 }, 30, 0.6);
  drawScale(pen, { x: MARGIN + 14, y: height - MARGIN - 16 }, camera.radius);
}

interface Plate {
  scene: Scene;
  camera: Camera;
  /** Device pixels to a CSS pixel. */
  density: number;
  /** Fills the canvas with land. */
  land: (origin: Spot) => void;
  /** Draws in map units, under the margin. */
  overlay?: () => void;
}

export function drawPlate(pen: Pen, { scene, land, camera, density, overlay }: Plate): void {
  const [width, height] = [pen.canvas.width / density, pen.canvas.height / density];
  const origin = { x: Math.round(camera.x * density), y: Math.round(camera.y * density) };
  const near = (at: number, start: number, end: number) =>
    Math.abs(start + at * camera.radius - end / 2) < end / 2 + 90;
  land(origin);
  around(pen, origin, camera.radius * density, () => {
    drawMarkings(pen, scene, camera.radius, ({ x, y }) => near(x, camera.x, width) && near(y, camera.y, height));
    overlay?.();
  });
  around(pen, NOWHERE, density, () => drawMargin(pen, scene, camera, width, height));
}
