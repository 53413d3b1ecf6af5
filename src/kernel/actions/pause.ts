import { defineAction } from "../action.ts";
import { line } from "../facts.ts";
import { t } from "../text.ts";

export const pause = defineAction({
  id: "safety.pause",
  actor: "none",
  announces: "anonymously",
  logged: false,
  input: {},
  run: (turn) => turn.say(line(t("safety.pause.line"), "hand")),
});
