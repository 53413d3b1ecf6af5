import { expect, test } from "vitest";
import { choice, integer, keyed, record, text } from "../../src/kernel/shape.ts";
import { drawFrom, tableOdds } from "../../src/kernel/tables.ts";
import { t, translator } from "../../src/kernel/text.ts";
import { english } from "../support/world.js";

function read(shape, value) {
  try {
    return shape.parse(value, ["test", "count"]);
  } catch (error) {
    return english(error.text);
  }
}

test.each(["", "abc", "1d6", "2.5", "-1", "1e9", null, 2.5, NaN, [3], true])("%j is no count", (value) => {
  expect(read(integer(0, 9), value)).toMatch(/^count must be a whole number from 0 to 9/);
});

test("input reads the same whatever its case and spacing", () => {
  expect([" 3 ", "+3", 3].map((value) => read(integer(0, 9), value))).toEqual([3, 3, 3]);
  expect(read(choice(["veryLikely"]), " Very likely")).toBe("veryLikely");
});

test("a refusal names the cause", () => {
  expect(read(record({ skill: choice(["a"]) }), { skil: "a" })).toBe(
    "“skil” is not an input here. Known inputs: skill.",
  );
  expect(read(text(3), "four")).toBe("count is too long: the limit is 3 characters.");
  expect(read(keyed(text(3)), JSON.parse('{"__proto__":"a"}'))).toContain("cannot be a key");
});

test("plurals follow the language, and a user's braces stay text", () => {
  const french = translator("fr", (key) => ({ "box.one": "{count} case {who}", "box.other": "{count} cases" })[key]);
  expect([0, 2].map((count) => french(t("box", { count, who: "{count}" })))).toEqual(["0 case {count}", "2 cases"]);
});

test("a table's odds are those of its draws, gaps and overlaps included", async () => {
  const row = (name, low, high) => ({ name, low, high, text: "", value: "" });
  const table = { key: "k", label: "K", formula: "1d6", rows: [row("a", 1, 2), row("b", 2, 3), row("c", 6, 6)] };
  const counts = { a: 0, b: 0, c: 0 };
  for (let first = 1; first <= 6; first++) {
    for (let second = 1; second <= 5; second++) {
      const totals = [first, second];
      counts[(await drawFrom(table, async () => ({ total: totals.shift() }))).name]++;
    }
  }
  expect(counts).toEqual({ a: 14, b: 9, c: 7 });
  expect(tableOdds(table, () => "good").map(({ chance }) => Math.round(chance * 3e7) / 1e6)).toEqual([14, 9, 7]);
});
