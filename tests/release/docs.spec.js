import { globSync, readFileSync } from "node:fs";
import { expect, test } from "../support/test.js";

test("every example in the docs runs, and what it asserts holds", async ({ gm }) => {
  const examples = globSync("docs/*.md").flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => ({ page, code })),
  );
  expect(examples.length).toBeGreaterThanOrEqual(8);
  for (const { page, code } of examples) {
    const failures = await gm.run(async (command) => {
      const failed = [];
      console.assert = (holds) => holds || failed.push(command);
      await new (async () => {}).constructor(command)();
      return failed;
    }, code);
    expect(failures, page).toEqual([]);
  }
});
