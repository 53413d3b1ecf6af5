import { DialogV2 } from "../applications/dialog.ts";
import { formGroup, h } from "../dom.ts";
import { settings } from "../settings.ts";
import type { DiceTerm } from "./die.ts";
import type { EvaluateOptions } from "./terms.ts";

/** Prompts once for all of these dice that the user rolls by hand. A face left blank is rolled digitally. */
export async function askForFaces(
  wanted: [DiceTerm, number][],
  { allowInteractive, minimize, maximize }: EvaluateOptions,
) {
  if (allowInteractive === false || minimize || maximize) return;
  const methods = settings.get("core", "diceConfiguration") as Record<string, string>;
  const dice = wanted
    .filter(([die, count]) => (methods[die.denomination] || methods.default) === "manual" && count < 1000)
    .flatMap(([die, count]) => Array.from({ length: count }, () => die));
  if (dice.length === 0) return;
  const inputs = dice.map(({ denomination, faces }, index) =>
    formGroup(
      denomination,
      h("input", { type: "number", name: index, min: 1, max: faces, step: 1, autofocus: index === 0 }),
    ),
  );
  const content = h("div", {}, inputs);
  const answer = await DialogV2.input({
    classes: ["roll-resolver"],
    window: { title: "Enter your dice" },
    content,
    ok: { label: "Submit" },
  });
  dice.forEach((die, index) => die.typed.push((answer?.[index] as number | null) ?? undefined));
}
