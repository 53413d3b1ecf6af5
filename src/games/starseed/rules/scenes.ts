import { defineAction } from "../../../kernel/action.ts";
import { heading, line, quote } from "../../../kernel/facts.ts";
import { LIMITS, text } from "../../../kernel/shape.ts";
import { content, refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { energyOf, type Robot, robot } from "./models.ts";
import { awake, gardenFact, inStandby } from "./state.ts";

function open(turn: Turn<Robot>, scene: Robot["scene"]): void {
  turn.system.scene = scene;
  turn.title = t("starseed.scene.number", { number: turn.system.lines + 1 });
  turn.say(heading(content(scene.title)), line(content(scene.text)));
}

export const scene = defineAction({
  id: "starseed.scene",
  actor: robot,
  input: {},
  async run(turn) {
    awake(turn);
    const place = await turn.draw("starseed.place", { bulk: true });
    const prompt = await turn.draw("starseed.prompt", { bulk: true });
    open(turn, { title: place.name, text: prompt.name });
    if (place.text) turn.facts.splice(-1, 0, line(content(place.text)));
  },
});

/** The starter adventure is a table whose rows are read in order. */
export const story = defineAction({
  id: "starseed.story",
  actor: robot,
  input: {},
  async run(turn) {
    const [{ rows }] = await turn.tables("starseed.story");
    const page = rows[awake(turn).storyPage] ?? refuse("starseed.refuse.storyOver");
    turn.system.storyPage += 1;
    open(turn, { title: page.name, text: page.text });
  },
});

/** The line ends the scene, so it recharges once a scene. */
export const endScene = defineAction({
  id: "starseed.endScene",
  actor: robot,
  input: { text: text(LIMITS.line) },
  run(turn, input) {
    const self = turn.system;
    if (!input.text) refuse("starseed.refuse.noLine");
    self.lines += 1;
    self.scene = { title: "", text: "" };
    turn.title = t("starseed.endScene.number", { number: self.lines });
    turn.say(gardenFact(self), quote(input.text), line(t("starseed.endScene.sprout"), "seedling"));
    const { value, max } = energyOf(self);
    if (inStandby(self) || value === max) return;
    self.energy.value = value + 1;
    turn.say(line(t("starseed.endScene.recharged", energyOf(self)), "bolt"));
  },
});
