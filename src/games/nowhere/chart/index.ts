// The chart loads with the first domain sheet.
export { saveImage } from "./export.ts";
export { listen, ZOOM_STEP } from "./gestures.ts";
export { FONT } from "./pen.ts";
export { Viewport } from "./viewport.ts";
