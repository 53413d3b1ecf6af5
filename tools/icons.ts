import { createRequire } from "node:module";

const set = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
  icons: Record<string, { body: string }>;
};

/** A picture from game-icons.net on a dark tile, which reads on any theme and as a token. */
export function iconSvg(name: string): string {
  const icon = set.icons[name];
  if (!icon) throw new Error(`game-icons has no picture called "${name}".`);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-64 -64 640 640" color="#f3ead6">` +
    `<rect x="-64" y="-64" width="640" height="640" rx="56" fill="#26303f"/>${icon.body}</svg>`
  );
}
