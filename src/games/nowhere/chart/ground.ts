// The land itself: watercolour washes under pen and ink.
import { hash } from "../../../kernel/text.ts";
import { block, centreOf, DIRECTIONS, HEX_WIDTH, neighbour } from "../rules/hexes.ts";
import type { Scene } from "../rules/scene.ts";
import { hasRoad, read, type Terrain, terrainOf, UNKNOWN, VISITED } from "../rules/terrain.ts";
import {
  around,
  between,
  curve,
  disc,
  drawSign,
  fill,
  outlines,
  type Pen,
  sheetOfPaper,
  type Spot,
  stroke,
} from "./pen.ts";
import { PAPER, TERRAIN_SIGNS } from "./symbols.ts";

const GRAIN = 64;
/** How far a hex's wash and drawing reach from its centre. */
const REACH = 1.6;
export const ROW_HEIGHT = 1.5;

/** In whole device pixels from the map's origin. */
export interface Box extends Spot {
  width: number;
  height: number;
}

const quirk = (hex: number) => hash(`hex ${hex}`) >>> 4;

function wander(hex: number, by: number): Spot {
  const { x, y } = centreOf(hex);
  const own = quirk(hex);
  return { x: x + ((own % 17) / 8 - 1) * by, y: y + ((own % 19) / 9 - 1) * by };
}

let grain: HTMLCanvasElement | undefined;

function paperGrain(): HTMLCanvasElement {
  if (grain) return grain;
  const pen = sheetOfPaper(GRAIN);
  const image = pen.createImageData(GRAIN, GRAIN);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = (((hash(`${i}${i * 7}`) >>> 8) % 16) << 24) | 0x20486a;
  pen.putImageData(image, 0, 0);
  return (grain = pen.canvas);
}

function hatching(pen: Pen, scale: number): CanvasPattern | string {
  const swatch = sheetOfPaper(8);
  swatch.fillStyle = `${PAPER}70`;
  swatch.fillRect(0, 0, 8, 8);
  stroke(swatch, new Path2D("M-1 9L9-1M-1 1L1-1M7 9L9 7"), "#4a38242e", 1);
  const pattern = pen.createPattern(swatch.canvas, "repeat");
  pattern?.setTransform(new DOMMatrix().scale(1 / scale));
  return pattern ?? PAPER;
}

/** The land at one scale, given in device pixels for a hex's radius. */
export class Ground {
  scene: Scene;
  readonly scale: number;
  readonly #stamps = new Map<string, HTMLCanvasElement>();
  #hatching: CanvasPattern | string | undefined;
  #grain: CanvasPattern | string | undefined;

  constructor(scene: Scene, scale: number) {
    this.scene = scene;
    this.scale = scale;
  }

  paint({ x, y, width, height }: Box): Pen {
    const [scene, scale] = [this.scene, this.scale];
    const pen = sheetOfPaper(width, height);
    const first = (pixel: number, step: number) => Math.floor((pixel / scale - REACH) / step);
    const last = (pixel: number, step: number) => Math.floor((pixel / scale + REACH) / step);
    const [right, bottom] = [last(x + width, HEX_WIDTH), last(y + height, ROW_HEIGHT)];
    const hexes = block(scene, first(x, HEX_WIDTH), first(y, ROW_HEIGHT), right, bottom);
    const drawn = hexes.filter((hex) => read(scene.terrain, hex) !== UNKNOWN);
    const inMapUnits = (draw: () => void) => around(pen, { x: -x, y: -y }, scale, draw);
    const stampAll = (list: number[], stampOf: (terrain: Terrain, hex: number) => HTMLCanvasElement) => {
      for (const hex of list) {
        const stamp = stampOf(terrainOf(read(scene.terrain, hex)), hex);
        const at = wander(hex, 0.07);
        const half = stamp.width / 2;
        pen.drawImage(stamp, Math.round(at.x * scale) - x - half, Math.round(at.y * scale) - y - half);
      }
    };

    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, width, height);
    stampAll(drawn, (terrain) => this.#wash(terrain));
    inMapUnits(() => {
      this.#lakes(pen, drawn);
      if (scale > 9) stroke(pen, outlines(hexes), "#5a422626", Math.max(0.02, 1 / scale));
      this.#visited(pen, drawn);
    });
    const roadless = drawn.filter((hex) => !hasRoad(read(scene.terrain, hex)));
    pen.globalAlpha = 0.45;
    stampAll(
      drawn.filter((hex) => hasRoad(read(scene.terrain, hex))),
      (terrain, hex) => this.#drawing(terrain, hex),
    );
    pen.globalAlpha = 1;
    inMapUnits(() => this.#roads(pen, drawn));
    stampAll(roadless, (terrain, hex) => this.#drawing(terrain, hex));
    inMapUnits(() => this.#veil(pen, drawn));
    around(pen, { x: -x, y: -y }, 1, () => {
      pen.fillStyle = this.#grain ??= pen.createPattern(paperGrain(), "repeat") ?? "transparent";
      pen.fillRect(x, y, width, height);
    });
    return pen;
  }

  /** `reach` is in hex radii. Copying a stamp costs by its area, so it is no larger than what it holds. */
  #stamp(key: string, reach: number, draw: (pen: Pen, middle: Spot) => void): HTMLCanvasElement {
    let stamp = this.#stamps.get(key);
    if (!stamp) {
      const half = Math.ceil(this.scale * reach);
      const pen = sheetOfPaper(2 * half);
      draw(pen, { x: half, y: half });
      this.#stamps.set(key, (stamp = pen.canvas));
    }
    return stamp;
  }

  #wash(terrain: Terrain) {
    return this.#stamp(terrain, REACH - 0.1, (pen, { x, y }) => {
      const { wash } = TERRAIN_SIGNS[terrain === "water" ? "open" : terrain];
      const bloom = pen.createRadialGradient(x, y, x * 0.4, x, y, x);
      bloom.addColorStop(0, `${wash}d8`);
      bloom.addColorStop(1, `${wash}00`);
      pen.fillStyle = bloom;
      pen.fillRect(0, 0, 2 * x, 2 * y);
    });
  }

  #drawing(terrain: Terrain, hex: number) {
    const { drawings } = TERRAIN_SIGNS[terrain];
    const variant = quirk(hex) % drawings.length;
    return this.#stamp(terrain + variant, 1, (pen, middle) =>
      drawSign(pen, drawings[variant]?.flat() ?? [], middle, this.scale),
    );
  }

  /** Each hex of water is a blob with coves towards the land. Drawn ever narrower, they leave a shore and its ripples. */
  #lakes(pen: Pen, hexes: number[]): void {
    const scene = this.scene;
    const isWater = (hex?: number) => hex !== undefined && terrainOf(read(scene.terrain, hex)) === "water";
    const wetSides = (hex: number) => DIRECTIONS.map((way) => isWater(neighbour(scene, hex, way)));
    const water = hexes.filter(isWater);
    const shore = water.filter((hex) => wetSides(hex).includes(false));
    const blobs = shore.map((hex) => {
      const [{ x, y }, wet, blob] = [centreOf(hex), wetSides(hex), new Path2D()];
      const reach = (way: number, length: number) =>
        blob.lineTo(x + length * Math.cos((way * Math.PI) / 3), y + length * Math.sin((way * Math.PI) / 3));
      for (const way of DIRECTIONS) {
        const [ahead, beside] = [wet[way], wet[(way + 1) % 6]];
        if (ahead) reach(way, HEX_WIDTH / 2);
        const cove = ((quirk(hex) >> (4 * way)) % 8) / 18 + (ahead || beside ? 0.25 : 0.05);
        reach(way + 0.5, ahead && beside ? 0.9 : cove);
      }
      blob.closePath();
      return blob;
    });
    // One path of many overlapping strokes is several times slower to paint than each on its own.
    const band = (colour: string, width: number) => blobs.forEach((blob) => stroke(pen, blob, colour, width));
    const { wash } = TERRAIN_SIGNS.water;
    band("#3d4f52", 1.2);
    band("#c6ddd6", 1.11);
    if (this.scale > 12) band("#7ba5ae", 0.9);
    band(wash, 0.85);
    for (const blob of blobs) fill(pen, blob, wash);
    for (const hex of water) if (!shore.includes(hex)) fill(pen, disc(centreOf(hex), 1.05), wash);
  }

  /** Where three hexes of road all touch, the level link is left out, so that they fork and make no loop. */
  #roadsFrom(hex: number): number[] {
    const scene = this.scene;
    const along = (way: number) => {
      const next = neighbour(scene, hex, way);
      return next !== undefined && hasRoad(read(scene.terrain, next)) ? [next] : [];
    };
    return DIRECTIONS.flatMap((way) => (way % 3 || !(along(way + 1).length + along(way + 5).length) ? along(way) : []));
  }

  #roads(pen: Pen, hexes: number[]): void {
    const roads = new Path2D();
    for (const hex of hexes.filter((each) => hasRoad(read(this.scene.terrain, each)))) {
      const centre = wander(hex, 0.24);
      const ends = this.#roadsFrom(hex).map((next) => between(centre, wander(next, 0.24)));
      const [start = { x: centre.x - 0.5, y: centre.y + 0.2 }, ...others] = ends;
      for (const end of others.length ? others : [{ x: centre.x + 0.15, y: centre.y }])
        curve([start, centre, end], roads);
    }
    stroke(pen, roads, "#6b4420", Math.max(0.26, 2 / this.scale));
    stroke(pen, roads, "#f3e3b8", 0.17);
  }

  #visited(pen: Pen, hexes: number[]): void {
    const { chart = {} } = this.scene;
    const frames = outlines(
      hexes.filter((hex) => read(chart, hex) === VISITED),
      0.93,
    );
    fill(pen, frames, "#fff6d655");
    stroke(pen, frames, "#7a4a1ecc", 0.06);
  }

  /** What the Trickster sees and the players do not. */
  #veil(pen: Pen, hexes: number[]): void {
    const { chart } = this.scene;
    const unknown = chart ? hexes.filter((hex) => read(chart, hex) === UNKNOWN) : [];
    if (unknown.length) fill(pen, outlines(unknown), (this.#hatching ??= hatching(pen, this.scale)));
  }
}
