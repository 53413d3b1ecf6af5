import { defineAction } from "../../../kernel/action.ts";
import { rerollable } from "../../../kernel/actions/tables.ts";
import { verdict } from "../../../kernel/facts.ts";
import { choice } from "../../../kernel/shape.ts";
import { t } from "../../../kernel/text.ts";
import { LOWEST_SUCCESS, succeeds, successesIn } from "./dice.ts";
import { ATTRIBUTES, robot } from "./models.ts";
import { NEEDED, resultOf, TASKS, TONES } from "./odds.ts";
import { attributeName, awake } from "./state.ts";

const UH_OH_OFFERS = { success: [], almost: ["starseed.idea"], surprise: ["starseed.surprise", "starseed.idea"] };

/** No result costs anything. */
export const attempt = defineAction({
  id: "starseed.attempt",
  actor: robot,
  input: { attribute: choice(ATTRIBUTES), task: choice(TASKS, "simple") },
  async run(turn, { attribute, task }) {
    const formula = `${awake(turn).attributes[attribute]}d6cs>=${LOWEST_SUCCESS}`;
    const { faces } = await turn.roll({ roll: "SuccessPoolRoll", formula });
    const count = successesIn(faces);
    const result = resultOf(count, NEEDED[task]);
    turn.title = t(`starseed.attempt.${task}`, { attribute: attributeName(attribute) });
    turn.say(
      { kind: "dice", dice: faces.map((face) => ({ sides: 6, face, tone: succeeds(face) ? "good" : undefined })) },
      verdict(TONES[result], t(`starseed.result.${result}`, { count })),
    );
    for (const table of UH_OH_OFFERS[result]) turn.say(rerollable((await turn.draw(table, { bulk: true })).fact));
  },
});
