// The land is painted in tiles, so that panning only copies them, and only a few a frame, so that nothing stalls.
import { centreOf } from "../rules/hexes.ts";
import type { Scene } from "../rules/scene.ts";
import { differing } from "../rules/terrain.ts";
import { Ground, LARGEST_TILE } from "./ground.ts";
import type { Pen, Spot } from "./pen.ts";
import { PAPER } from "./symbols.ts";

const MAX_TILES = 1200;
/** In square hex radii. A hex also shapes its neighbours' roads and shores, up to `INFLUENCE` radii away. */
const AREA_A_FRAME = 1500;
const INFLUENCE = 3.4;

interface Tile extends Spot {
  image: HTMLCanvasElement;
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
    for (const hex of differing(old.terrain, scene.terrain)) this.#spoil(hex, INFLUENCE);
    for (const hex of differing(old.chart ?? {}, scene.chart ?? {})) this.#spoil(hex, 1.1);
  }

  #spoil(hex: number, radii: number): void {
    const [{ x, y }, reach] = [centreOf(hex), radii * this.scale];
    for (const { key } of this.#covering(
      { x: x * this.scale - reach, y: y * this.scale - reach },
      2 * reach,
      2 * reach,
    )) {
      const tile = this.#tiles.get(key);
      if (tile) tile.stale = true;
    }
  }

  *#covering(corner: Spot, width: number, height: number) {
    const side = this.#side;
    for (let y = Math.floor(corner.y / side) * side; y < corner.y + height; y += side) {
      for (let x = Math.floor(corner.x / side) * side; x < corner.x + width; x += side)
        yield { x, y, key: `${x} ${y}` };
    }
  }

  /** Fills the pen's canvas, with the map's origin at whole pixels. False where tiles are left for the next frame. */
  copyTo(pen: Pen, origin: Spot, area = AREA_A_FRAME): boolean {
    const { width, height } = pen.canvas;
    let complete = true;
    pen.fillStyle = PAPER;
    pen.fillRect(0, 0, width, height);
    if (this.#earlier) this.#earlier.#stretch(pen, origin, this.scale);
    for (const { key, x, y } of this.#covering({ x: -origin.x, y: -origin.y }, width, height)) {
      let tile = this.#tiles.get(key);
      if (area > 0 && (tile?.stale ?? true)) {
        tile = { x, y, image: this.#ground.paint({ x, y }, this.#side), stale: false };
        area -= (this.#side / this.scale + 4) ** 2;
      }
      complete &&= tile?.stale === false;
      if (!tile) continue;
      this.#tiles.delete(key);
      this.#tiles.set(key, tile);
      pen.drawImage(tile.image, x + origin.x, y + origin.y);
    }
    for (const key of this.#tiles.keys()) if (complete && this.#tiles.size > MAX_TILES) this.#tiles.delete(key);
    if (complete) this.#earlier = undefined;
    return complete;
  }

  #stretch(pen: Pen, origin: Spot, scale: number): void {
    const by = scale / this.scale;
    for (const { image, x, y } of this.#tiles.values()) {
      pen.drawImage(image, origin.x + x * by, origin.y + y * by, this.#side * by + 1, this.#side * by + 1);
    }
  }
}
