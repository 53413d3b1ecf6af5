import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { setAt } from "../../src/kernel/changes.ts";
import { toMarkdown } from "../../src/kernel/export.ts";
import { patchLog, readLog } from "../../src/kernel/log.ts";
import { english } from "../support/world.js";

const GM = { id: "gm", isGM: true };
const report = (title, extra) => ({ title, facts: [], mode: "public", by: "ann", ...extra });
const titles = (log, viewer = GM) => [...readLog(log, viewer)].map(({ title }) => title);

function apply(log, patch) {
  for (const [part, values] of Object.entries(patch)) {
    for (const [key, value] of Object.entries(values)) setAt(log, [part, key], value);
  }
}

function filled(count) {
  const log = { recent: {}, pages: {} };
  for (let i = 0; i < count; i++) apply(log, patchLog(log, [{ id: `e${i}`, report: report(i) }], 0, `e${i}`));
  return log;
}

test("a long log stays in order, with few loose entries", () => {
  const log = filled(450);
  expect(titles(log)).toEqual(Array.from({ length: 450 }, (_, i) => 449 - i));
  expect([Object.keys(log.recent).length, Object.keys(log.pages).length]).toEqual([50, 4]);
});

test("any entry can be rewritten or removed, bound or loose", () => {
  const start = filled(250);
  fc.assert(
    fc.property(fc.nat(249), fc.boolean(), (index, removes) => {
      const log = structuredClone(start);
      apply(log, patchLog(log, [{ id: `e${index}`, report: removes ? undefined : report("new") }], 9e12));
      expect(titles(log)).toEqual(titles(start).toSpliced(249 - index, 1, ...(removes ? [] : ["new"])));
    }),
  );
});

test("two clients who write and bind a page at once lose and repeat nothing", () => {
  const log = filled(120);
  const patches = ["a", "b"].map((id) => patchLog(log, [{ id, report: report(id) }], 500, id));
  for (const patch of patches) apply(log, patch);
  expect(titles(log)).toEqual(["b", "a", ...titles(filled(120))]);
});

test("each reader gets only what they may see", () => {
  const log = { recent: {}, pages: {} };
  for (const mode of ["self", "blind", "gm", "public"])
    apply(log, patchLog(log, [{ id: mode, report: report(mode, { mode }) }], 0));
  expect(titles(log)).toEqual(["public", "gm", "blind"]);
  expect(titles(log, { id: "ann", isGM: false })).toEqual(["public", "gm", "self"]);
  expect(titles(log, { id: "bo", isGM: false })).toEqual(["public"]);
});

test("in Markdown, users' text makes no markup", () => {
  const pieces = [
    "#",
    "*",
    "_",
    "`",
    "[a](b)",
    "![a](b)",
    "<b>",
    "1.",
    "-",
    "---",
    "===",
    "|",
    "~~",
    ">",
    "\n",
    "    ",
    "x",
    "&lt;",
    "\\",
  ];
  const words = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((parts) => `${parts.join("")}x`);
  fc.assert(
    fc.property(words, (text) => {
      const entries = [
        report(text, {
          facts: [
            { kind: "quote", text },
            { kind: "text", text },
          ],
        }),
      ];
      const html = marked.parse([...toMarkdown({ title: text, entries }, english)].join(""));
      const tags = html.match(/<\w+/g).filter((tag) => tag !== "<p" && tag !== "<br");
      expect(tags).toEqual(["<h1", "<h2", "<blockquote", "<ul", "<li"]);
    }),
    { numRuns: 400 },
  );
});
