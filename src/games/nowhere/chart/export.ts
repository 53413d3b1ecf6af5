import { fileName } from "../../../kernel/text.ts";
import { allHexes, centreOf } from "../rules/hexes.ts";
import type { Scene } from "../rules/scene.ts";
import { read, UNKNOWN } from "../rules/terrain.ts";
import { chooseType, fontLoaded, letter, sheetOfPaper, type Spot } from "./pen.ts";
import { drawPlate, MARGIN } from "./plate.ts";
import { Tiles } from "./tiles.ts";

const DENSITY = 2;
/** In CSS pixels. */
const [SMALLEST, LARGEST] = [560, 2000];

/** Saves a PNG of all that the scene shows, without the blank paper around it. */
export async function saveImage(scene: Scene, title: string): Promise<void> {
  await fontLoaded();
  const known = allHexes(scene).filter((hex) => read(scene.terrain, hex) !== UNKNOWN);
  const spots = [scene.party, ...known, ...scene.path, ...scene.points.map(({ hex }) => hex)].map(centreOf);
  const extent = (axis: "x" | "y") => {
    const values = spots.map((spot) => spot[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, span: high - low + 9 };
  };
  const [across, down] = [extent("x"), extent("y")];
  const radius = Math.min(28, Math.floor(LARGEST / Math.max(across.span, down.span)));
  const side = ({ span }: typeof across) => Math.max(SMALLEST, Math.ceil(span * radius) + 2 * MARGIN);
  const [width, height] = [side(across), side(down)];
  const pen = sheetOfPaper(width * DENSITY, height * DENSITY);
  const camera = { radius, x: width / 2 - across.middle * radius, y: height / 2 - down.middle * radius };
  const land = (origin: Spot) => new Tiles(scene, radius * DENSITY).copyTo(pen, origin, Infinity);
  chooseType(pen);
  drawPlate(pen, { scene, camera, land, density: DENSITY });
  const size = Math.min(28, (1.5 * width) / title.length);
  letter(pen, title, { x: (width / 2) * DENSITY, y: (MARGIN + 26) * DENSITY }, size * DENSITY);

  const image = await new Promise<Blob | null>((done) => pen.canvas.toBlob(done));
  if (!image) throw new Error("This browser could not make an image of the map.");
  const href = URL.createObjectURL(image);
  const download = fileName(title, "png");
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
