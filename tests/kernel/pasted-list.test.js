import { expect, test } from "vitest";
import { readList } from "../../src/kernel/pasted-list.ts";
import { english } from "../support/world.js";

function read(text) {
  try {
    const { title, formula, rows } = readList(text);
    return [title, formula, ...rows.map(({ low, high, name }) => `${low}-${high} ${name}`)].join(" / ");
  } catch (error) {
    return english(error.text);
  }
}

const ROWS = "1d3 / 1-1 Rain / 2-2 Fog, thick / 3-3 3 suns";

test.each([
  "Rain\nFog, thick\n3 suns",
  "\uFEFF  Rain \r\n\r\nFog,\u00a0thick\r\n\r\n3 suns\r\n\r\n",
  "1. Rain\n2. Fog, thick\n3. 3 suns",
  "1) Rain\n2) Fog,\nthick\n3) 3 suns",
  "1.Rain\n2: Fog, thick\n3 - 3 suns",
  "1 Rain\n2 Fog, thick\n3 3 suns",
  "1\nRain\n2\nFog, thick\n3\n3 suns",
  "1. Rain\n1. Fog, thick\n1. 3 suns",
  "- Rain\n* Fog, thick\n• 3 suns",
  "d3\tResult\n1\tRain\n2\tFog, thick\n3\t3 suns\t\t",
  'Roll,Result\n1,Rain\n2,"Fog, thick"\n,\n3,3 suns',
  '"1";"Rain"\n"2";"Fog, thick"\n"3";"3 suns"',
  "| d3 | Result |\n|---|:--|\n| 1 | Rain |\n| 2 | Fog, thick |\n| 3 | 3 suns |",
  "Rain; Fog, thick; 3 suns",
])("%j reads as the clean list does", (text) => expect(read(text)).toBe(` / ${ROWS}`));

test.each([
  "Weather\n1. Rain\n2. Fog, thick\n3. 3 suns",
  "## Weather\nRain\nFog, thick\n3 suns",
  "Weather:\nRain\nFog, thick\n3 suns",
  "Weather\n\nRain\nFog, thick\n3 suns",
  "**Weather**\n\n- Rain\n- Fog, thick\n- 3 suns",
  "Weather\nd3\tResult\n1\tRain\n2\tFog, thick\n3\t3 suns",
])("%j has a title", (text) => expect(read(text)).toBe(`Weather / ${ROWS}`));

test.each([
  ["1-3 Calm\n4 – 5: Gale\n6. Storm", " / 1d6 / 1-3 Calm / 4-5 Gale / 6-6 Storm"],
  ["01-95 Nothing\n96-00 Dragon", " / 1d100 / 1-95 Nothing / 96-100 Dragon"],
  ["2-6 Hostile\n7-12 Friendly", " / 2d6 / 2-6 Hostile / 7-12 Friendly"],
  ["0. Zero\n1. One", " / 1d2 - 1 / 0-0 Zero / 1-1 One"],
  ["3 goblins\n10 rats\n2 wolves", " / 1d3 / 1-1 3 goblins / 2-2 10 rats / 3-3 2 wolves"],
  ["1d6 goblins\n2d4 rats", " / 1d2 / 1-1 1d6 goblins / 2-2 2d4 rats"],
  ["1,000 coins\n2.5 gems", " / 1d2 / 1-1 1,000 coins / 2-2 2.5 gems"],
])("%j keeps its numbers' meaning", (text, expected) => expect(read(text)).toBe(expected));

test.each([
  ["1. A\n2. B\n4. C", "“4. C” should start at 3"],
  ["1-3 A\n3-6 B", "“3-6 B” should start at 4"],
  ["1. A\n6-2 B", "runs backwards"],
  ["1. A\n2.", "has a number but no text"],
  [" \n\n", "no rows"],
  ["Omens\n1-2 Crows\n4 Smoke", "“4 Smoke” should start at 3"],
])("%j is refused with its cause", (text, cause) => expect(read(text)).toContain(cause));

test("a list past the limit is refused", () => expect(read("x\n".repeat(1001))).toContain("1000 rows"));
