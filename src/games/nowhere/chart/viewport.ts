// The chart on screen: its canvas, and where it is looking.
import { same } from "../../../kernel/changes.ts";
import { clamp } from "../../../kernel/shape.ts";
import { centreOf, hexAt, hexUnder } from "../rules/hexes.ts";
import type { Scene } from "../rules/scene.ts";
import { chooseType, fill, fontLoaded, outlines, sheetOfPaper, type Spot, stroke } from "./pen.ts";
import { type Camera, drawPlate, MARGIN } from "./plate.ts";
import { INK } from "./symbols.ts";
import { Tiles } from "./tiles.ts";

const RADIUS = { least: 3, first: 21, most: 64 };

export class Viewport {
  readonly #pen = sheetOfPaper(1);
  readonly canvas = this.#pen.canvas;
  scene: Scene;
  /** The hex that is selected, the one under the pointer, and those of a brush stroke in progress. */
  marks: { cursor?: number; hover?: number; wet?: Set<number> } = {};
  /** The map point in the middle of the canvas. */
  #middle: Spot;
  #radius = RADIUS.first;
  #size = { x: 0, y: 0 };
  #fits = false;
  #tiles: Tiles | undefined;
  #isDue = false;
  /** Reports after the page's layout and before it is painted. Lettering any sooner would force that layout. */
  readonly #afterLayout = new ResizeObserver(() => this.#draw());
  /** Whether the canvas holds the present picture. It keeps it while its sheet is closed. */
  #isDrawn = false;

  constructor(scene: Scene) {
    this.scene = scene;
    this.#middle = centreOf(scene.party);
    this.#afterLayout.observe(this.canvas);
    void fontLoaded().then(() => this.redraw());
  }

  show(scene: Scene, cursor: number | undefined): void {
    if (cursor === this.marks.cursor && same(scene, this.scene)) return;
    this.marks.cursor = cursor;
    const moved = scene.party !== this.scene.party;
    this.scene = scene;
    this.#tiles?.show(scene);
    if (moved) this.keepInView(scene.party, 4);
    this.redraw();
  }

  get #corner() {
    return centreOf(hexAt(this.scene.cols - 1, this.scene.rows - 1));
  }

  get #camera(): Camera {
    const radius = this.#radius;
    return { radius, x: this.#size.x / 2 - this.#middle.x * radius, y: this.#size.y / 2 - this.#middle.y * radius };
  }

  /** `at` is in CSS pixels from the canvas's corner, here and below. */
  #onMap(at: Spot): Spot {
    const { x, y, radius } = this.#camera;
    return { x: (at.x - x) / radius, y: (at.y - y) / radius };
  }

  hexUnder(at: Spot) {
    const inside = (axis: "x" | "y") => at[axis] > MARGIN && at[axis] < this.#size[axis] - MARGIN;
    return inside("x") && inside("y") ? hexUnder(this.scene, this.#onMap(at)) : undefined;
  }

  #lookAt({ x, y }: Spot): void {
    this.#fits = false;
    this.#middle = { x: clamp(x, 0, this.#corner.x), y: clamp(y, 0, this.#corner.y) };
    this.redraw();
  }

  pan(by: Spot): void {
    this.#lookAt({ x: this.#middle.x - by.x / this.#radius, y: this.#middle.y - by.y / this.#radius });
  }

  zoom(factor: number, at: Spot = { x: this.#size.x / 2, y: this.#size.y / 2 }): void {
    const before = this.#onMap(at);
    this.#radius = clamp(this.#radius * factor, RADIUS.least, RADIUS.most);
    const after = this.#onMap(at);
    this.#lookAt({ x: this.#middle.x + before.x - after.x, y: this.#middle.y + before.y - after.y });
  }

  findParty(): void {
    this.#radius = Math.max(this.#radius, RADIUS.first);
    this.#lookAt(centreOf(this.scene.party));
  }

  /** Shows the whole map, until the user next looks elsewhere. */
  fit(): void {
    this.#fits = true;
    this.redraw();
  }

  /** `room` is in hex radii. */
  keepInView(hex: number, room = 1.5): void {
    const at = centreOf(hex);
    const nearest = (axis: "x" | "y") => {
      const reach = Math.max(0, (this.#size[axis] / 2 - MARGIN) / this.#radius - room);
      return clamp(this.#middle[axis], at[axis] - reach, at[axis] + reach);
    };
    if (!this.#fits) this.#lookAt({ x: nearest("x"), y: nearest("y") });
  }

  redraw(): void {
    this.#isDrawn = false;
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#afterLayout.disconnect();
      this.#afterLayout.observe(this.canvas);
    });
  }

  #draw(): void {
    const { canvas, scene } = this;
    this.#size = { x: canvas.clientWidth, y: canvas.clientHeight };
    if (!this.#size.x || !this.#size.y) return;
    const density = window.devicePixelRatio;
    const [width, height] = [Math.round(this.#size.x * density), Math.round(this.#size.y * density)];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      chooseType(this.#pen);
    } else if (this.#isDrawn) return;
    this.#isDrawn = true;
    if (this.#fits) {
      const room = (axis: "x" | "y") => (this.#size[axis] - 2 * MARGIN) / (this.#corner[axis] + 3);
      this.#radius = clamp(Math.min(room("x"), room("y")), RADIUS.least, RADIUS.most);
      this.#middle = { x: this.#corner.x / 2, y: this.#corner.y / 2 };
    }
    const scale = this.#radius * density;
    const tiles = (this.#tiles = this.#tiles?.scale === scale ? this.#tiles : new Tiles(scene, scale, this.#tiles));
    const land = (origin: Spot) => {
      const complete = tiles.copyTo(this.#pen, origin);
      canvas.setAttribute("aria-busy", String(!complete));
      if (!complete) this.redraw();
    };
    const overlay = () => this.#drawMarks();
    drawPlate(this.#pen, { scene, land, camera: this.#camera, density, overlay });
  }

  #drawMarks(): void {
    const { cursor, hover, wet } = this.marks;
    const pixel = 1 / this.#radius;
    if (wet) fill(this.#pen, outlines(wet), "#3a2a1a55");
    if (hover !== undefined) stroke(this.#pen, outlines([hover]), "#3a2a1a99", 1.5 * pixel);
    if (cursor === undefined) return;
    stroke(this.#pen, outlines([cursor]), "#fffaf0", 5 * pixel);
    stroke(this.#pen, outlines([cursor]), INK, 2.5 * pixel);
  }
}
