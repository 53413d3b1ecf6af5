// Joins the domain sheet to its chart.
import { attempt, say } from "../../../foundry/i18n.ts";
import { toggled } from "../../../kernel/lists.ts";
import { record } from "../../../kernel/shape.ts";
import { t, tried } from "../../../kernel/text.ts";
import { saveImage } from "../chart/export.ts";
import { listen, ZOOM_STEP } from "../chart/gestures.ts";
import { Viewport } from "../chart/viewport.ts";
import { hexName } from "../rules/hexes.ts";
import { landscape, landscapeInput } from "../rules/landscape.ts";
import { BRUSHES, wayBack } from "../rules/mapmaking.ts";
import { mayPlan } from "../rules/party.ts";
import { waypointsLeft } from "../rules/route.ts";
import { type Scene, sceneOf } from "../rules/scene.ts";
import { type DomainSheet, type DomainView, isSurveying, seesAll } from "./view.ts";

const STROKES_KEPT = 50;

const viewports = new WeakMap<DomainSheet, Viewport>();

/** The generator's form as its action would take it, or the reason why it would not. */
export function surveyOf({ self, local: { cols, rows, seed, climate } }: DomainView) {
  const given = { cols, rows, climate, seed: seed.trim() || self.name };
  return tried(() => record(landscapeInput).parse(given, ["nowhere.generate"]));
}

function sceneFor(view: DomainView): Scene | undefined {
  if (!isSurveying(view)) return sceneOf(view.self.system, seesAll(view));
  const { value: input } = surveyOf(view);
  if (!input) return undefined;
  const { start, ...land } = landscape(input);
  return { ...land, party: start, points: [], trail: [], path: [], camps: [], waypoints: [] };
}

const brushIn = (view: DomainView) => !isSurveying(view) && BRUSHES.find((brush) => brush === view.local.tool);

/** What the tool in hand does with these hexes. */
function callFor(view: DomainView, hexes: number[], shift: boolean) {
  const { system } = view.self;
  const { tool } = view.local;
  const [hex = ""] = hexes.map(hexName);
  const brush = brushIn(view);
  if (brush) return { action: "nowhere.paint", input: { brush, hexes: hexes.map(hexName) } };
  if (tool === "party") return { action: "nowhere.place", input: { hex } };
  if (tool === "truth") return { action: "nowhere.placeSecretly", input: { hex } };
  if (tool === "inspect" || !mayPlan(view, system)) return undefined;
  const via = waypointsLeft(system).map(hexName);
  const to = via.pop();
  if (!to || to === hex || (tool === "route" && !shift)) return { action: "nowhere.plan", input: { to: hex } };
  return { action: "nowhere.plan", input: { to, via: toggled(via, hex) } };
}

async function useTool(sheet: DomainSheet, hexes: number[], shift: boolean): Promise<void> {
  const view = sheet.view();
  if (isSurveying(view)) return;
  const [call, brush] = [callFor(view, hexes, shift), brushIn(view)];
  const back = brush && wayBack(view.self.system, brush, hexes);
  sheet.set({ hex: hexes.at(-1), ...(back && { strokes: [...view.local.strokes, back].slice(-STROKES_KEPT) }) });
  if (call) await sheet.act(call);
}

function openViewport(sheet: DomainSheet, scene: Scene): Viewport {
  const viewport = new Viewport(scene);
  Object.assign(viewport.canvas, { tabIndex: 0, ariaLabel: say(t("nowhere.map.label")) });
  viewport.canvas.setAttribute("role", "application");
  listen(viewport, {
    isPainting: () => !!brushIn(sheet.view()),
    select: (hex) => sheet.set({ hex }),
    use: (hexes, shift) => void attempt(() => useTool(sheet, hexes, shift)),
  });
  viewports.set(sheet, viewport);
  return viewport;
}

export function drawChart(sheet: DomainSheet): void {
  const holder = sheet.element.querySelector(".nw-chart");
  const view = sheet.view();
  const scene = holder && sceneFor(view);
  if (!scene) return;
  const viewport = viewports.get(sheet) ?? openViewport(sheet, scene);
  const wasPreview = !viewport.scene.chart;
  if (viewport.canvas.parentElement !== holder) holder.replaceChildren(viewport.canvas);
  viewport.show(scene, scene.chart && view.local.hex >= 0 ? view.local.hex : undefined);
  if (!scene.chart) viewport.fit();
  else if (wasPreview) viewport.findParty();
}

export const chartHandlers = {
  zoom: (sheet: DomainSheet, { by }: { by: number }) => viewports.get(sheet)?.zoom(ZOOM_STEP ** by),
  fit: (sheet: DomainSheet) => viewports.get(sheet)?.fit(),
  findParty: (sheet: DomainSheet) => viewports.get(sheet)?.findParty(),
  shuffle: (sheet: DomainSheet) => sheet.set({ seed: Math.random().toString(36).slice(2, 8) }),
  unpaint(sheet: DomainSheet) {
    const { strokes } = sheet.view().local;
    const last = strokes.at(-1);
    sheet.set({ strokes: strokes.slice(0, -1) });
    return last && sheet.act(last);
  },
  exportImage(sheet: DomainSheet) {
    const { name, system } = sheet.view().self;
    return saveImage(sceneOf(system, false), say(t("nowhere.map.title", { name, day: system.day })));
  },
};
