// npm run bench -- [--rounds N] [--seed N] [--crowded] [--boilerplate DIR] [GAME or PART…]
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { gameIds } from "../../tools/sources.ts";
import { launchOffline } from "../support/offline.js";
import { openTable } from "../support/table.js";
import { actionTimes } from "./actions.js";
import { actionAgainstLog, scanAgainstDraws } from "./comparisons.js";
import { largeDomain } from "./domain.js";
import { longLogPauses } from "./pauses.js";
import { sheetOpenings } from "./sheets.js";
import { gzipped, startUpSize } from "./size.js";
import { toolTimes } from "./tools.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "160" },
    seed: { type: "string", default: "1" },
    crowded: { type: "boolean", default: process.platform !== "linux" },
    boilerplate: { type: "string" },
  },
});
const { crowded } = values;
const wanted = (part) => !positionals.length || positionals.includes(part);

const browser = await launchOffline();

async function inWorld(work, settings, within = browser) {
  const table = await openTable(within, settings);
  return work(table).finally(() => table.close());
}

/** For work that changes a browser's priorities. */
async function inOwnBrowser(work) {
  const own = await launchOffline();
  try {
    return await inWorld(work, undefined, own);
  } finally {
    await own.close();
  }
}

function print(title, heads, rows) {
  const lines = [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

try {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`);
  const size = startUpSize("dist");
  const lazy =
    readdirSync("dist/chunks").reduce(
      (sum, file) => sum + gzipped(`dist/chunks/${file}`),
      gzipped("dist/waymark.mjs"),
    ) - size.js;
  print(
    "Start-up, bytes gzipped",
    ["JS", "CSS", "English", "Total", "JS loaded on demand"],
    [[...Object.values(size), lazy]],
  );

  const rows = [];
  for (const game of gameIds.filter(wanted)) {
    for (const large of [false, true]) {
      const settings = { large, rounds: Number(values.rounds), seed: Number(values.seed), crowded };
      rows.push([
        game,
        large ? "large" : "usual",
        ...(await inOwnBrowser((table) => actionTimes(table, game, settings))),
      ]);
    }
  }
  const heads = ["Game", "Size", "Sheet", "Chat card", "Macro API", "Slowest once", "Limits", "Not reached"];
  if (rows.length) print("Our own code, ms: the median action / the slowest kind's median", heads, rows);

  if (wanted("tools")) {
    const usual = await inWorld((table) => toolTimes(table, false));
    const large = await inWorld((table) => toolTimes(table, true));
    const cells = Object.entries(usual).map(([name, cell]) => [name, cell, large[name]]);
    print("Our own code, ms: median / slowest", ["Feature", "Usual", "Large"], cells);
  }
  if (wanted("scan"))
    print("A living planet, ms", ["Latency", "Scan", "13 draws", "Times faster"], await inWorld(scanAgainstDraws));
  for (const large of wanted("sheets") ? [false, true] : []) {
    const system = values.boilerplate;
    const compare = (ours) =>
      system ? inWorld((theirs) => sheetOpenings(large, ours, theirs), { system }) : sheetOpenings(large, ours);
    print(
      `Opening a ${large ? "large" : "usual"} sheet, ms: to layout + the next frame`,
      ["Sheet", "First", "Another actor", "Again", "10,000 log entries, ratio"],
      await inWorld(compare),
    );
  }
  if (wanted("log")) print("A check, ms", ["Empty log", "10,000 entries", "Ratio"], await inWorld(actionAgainstLog));
  if (wanted("pauses"))
    print("10,000 log entries, first use, ms", ["Work", "In all", "Longest pause"], await inWorld(longLogPauses));
  if (wanted("domain")) print("A 100 × 100 domain", ["Measure", "Result"], await inWorld(largeDomain));
} finally {
  await browser.close();
}
