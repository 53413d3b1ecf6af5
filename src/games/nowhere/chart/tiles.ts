// The land is painted in tiles, so that panning only copies them, and only a few a frame, so that nothing stalls.
import { centreOf } from "../rules/hexes.ts";
import type { Scene } from "../rules/scene.ts";
import { differing } from "../rules/terrain.ts";
import { type Box, Ground } from "./ground.ts";
import type { Pen, Spot } from "./pen.ts";
import { PAPER } from "./symbols.ts";

const LARGEST_TILE = 128;
const MAX_TILES = 1200;
/** In square hex radii. A hex also shapes its neighbours' roads and shores, up to `INFLUENCE` radii away. */
const AREA_A_FRAME = 1500;
const INFLUENCE = 3.4;
/** Without a graphics card the processor paints, and this limit comes first. With one, the clock sees little. */
const MS_A_FRAME = 7;

interface Tile extends Spot {
  pen: Pen;
  stale: boolean;
}

export class Tiles {
  readonly #ground: Ground;
  readonly #side: number;
  readonly #tiles = new Map<string, Tile>();
  /** Stands in, stretched, for what is not yet painted at this scale. */
  #earlier: Tiles | undefined;

  /** `scale` is in device pixels for a hex's radius. */
  constructor(scene: Scene, scale: number, earlier?: Tiles) {
    this.#ground = new Ground(scene, scale);
    this.#side = Math.min(LARGEST_TILE, Math.round(scale * 24));
    this.#earlier = earlier && (earlier.#earlier ?? earlier);
  }

  get scale() {
    return this.#ground.scale;
  }

  show(scene: Scene): void {
    const old = this.#ground.scene;
    this.#ground.scene = scene;
    const reshaped = old.cols !== scene.cols || old.rows !== scene.rows || !old.chart !== !scene.chart;
    if (reshaped) for (const tile of this.#tiles.values()) tile.stale = true;
    else if (this.#tiles.size) {
      this.#repaint(differing(old.terrain, scene.terrain), differing(old.chart ?? {}, scene.chart ?? {}));
    }
  }

  /** A small change is painted once and copied onto its tiles. A large one waits for the frames that show it. */
  #repaint(terrain: number[], chart: number[]): void {
    const centres = [...terrain, ...chart].map(centreOf);
    if (!centres.length) return;
    const reach = terrain.length ? INFLUENCE : 1.1;
    const span = (axis: "x" | "y") => {
      const places = centres.map((centre) => centre[axis]);
      const start = Math.floor((Math.min(...places) - reach) * this.scale);
      return [start, Math.ceil((Math.max(...places) + reach) * this.scale) - start] as const;
    };
    const [[x, width], [y, height]] = [span("x"), span("y")];
    const box = { x, y, width, height };
    const tiles = [...this.#covering(box)].flatMap(({ key }) => this.#tiles.get(key) ?? []);
    const patch = tiles.length > 0 && this.#cost(box) <= AREA_A_FRAME && this.#ground.paint(box).canvas;
    for (const tile of tiles) {
      if (patch) tile.pen.drawImage(patch, x - tile.x, y - tile.y);
      else tile.stale = true;
    }
  }

  #cost({ width, height }: Box): number {
    return (width / this.scale + 4) * (height / this.scale + 4);
  }

  *#covering(box: Box) {
    const side = this.#side;
    for (let y = Math.floor(box.y / side) * side; y < box.y + box.height; y += side) {
      for (let x = Math.floor(box.x / side) * side; x < box.x + box.width; x += side)
        yield { x, y, width: side, height: side, key: `${x} ${y}` };
    }
  }

  /**
   * Fills the pen's canvas from the middle out, with the map's origin at whole pixels, doing as much as suits this many
   * frames. False where tiles are left for the next.
   */
  copyTo(pen: Pen, origin: Spot, frames = 1): boolean {
    const { width, height } = pen.canvas;
    const until = performance.now() + MS_A_FRAME * frames;
    let area = AREA_A_FRAME * frames;
    let complete = true;
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, width, height);
    if (this.#earlier) this.#earlier.#stretch(pen, origin, this.scale);
    const offCentre = ({ x, y }: Spot) =>
      Math.hypot(x + origin.x + (this.#side - width) / 2, y + origin.y + (this.#side - height) / 2);
    const boxes = [...this.#covering({ x: -origin.x, y: -origin.y, width, height })];
    let painted = 0;
    for (const box of boxes.sort((a, b) => offCentre(a) - offCentre(b))) {
      const { key, x, y } = box;
      let tile = this.#tiles.get(key);
      if ((tile?.stale ?? true) && (!painted || (area > 0 && performance.now() < until))) {
        painted++;
        tile = { x, y, pen: this.#ground.paint(box), stale: false };
        area -= this.#cost(box);
      }
      complete &&= tile?.stale === false;
      if (!tile) continue;
      this.#tiles.delete(key);
      this.#tiles.set(key, tile);
      pen.drawImage(tile.pen.canvas, x + origin.x, y + origin.y);
    }
    for (const key of this.#tiles.keys()) if (complete && this.#tiles.size > MAX_TILES) this.#tiles.delete(key);
    if (complete) this.#earlier = undefined;
    return complete;
  }

  #stretch(pen: Pen, origin: Spot, scale: number): void {
    const by = scale / this.scale;
    for (const { pen: tile, x, y } of this.#tiles.values()) {
      pen.drawImage(tile.canvas, origin.x + x * by, origin.y + y * by, this.#side * by + 1, this.#side * by + 1);
    }
  }
}
