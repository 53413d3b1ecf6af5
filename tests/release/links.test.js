import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { commonActions } from "../../src/kernel/actions/index.ts";
import { callOf, LINK } from "../../src/kernel/link.ts";
import { packSource } from "../../tools/packs/index.ts";
import { gameIds } from "../../tools/sources.ts";
import { shippedTables } from "../support/world.js";

test.each(gameIds)("each link in %s's rules names a table, or an action with valid input", async (game) => {
  const { actions } = await import(`../../src/games/${game}/rules/actions.ts`);
  const calls = [...packSource(game, "rules.md").matchAll(LINK)].map(([, kind, inside]) => callOf(kind, inside));
  expect(calls.length).toBeGreaterThan(3);
  for (const { action, input } of calls) {
    expect(
      () => [...commonActions, ...actions].find(({ id }) => id === action).input.parse(input, [action]),
      action,
    ).not.toThrow();
    if (action === "table.draw") expect(shippedTables.flatMap(({ key, group }) => [key, group])).toContain(input.table);
  }
});

test("each link and picture in the docs leads to a file", () => {
  const targets = globSync(["*.md", "docs/*.md"]).flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => join(dirname(page), path)),
  );
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});
