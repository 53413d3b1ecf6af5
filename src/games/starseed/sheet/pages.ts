import { entriesOf } from "../../../foundry/ui/log-part.ts";
import { svgAddress } from "../../../foundry/ui/helpers.ts";
import { facesOf } from "../../../kernel/dice.ts";
import { itemsOf } from "../../../kernel/model.ts";
import { content } from "../../../kernel/text.ts";
import { gardenPicture } from "../art/garden.ts";
import { energyOf, ORIGINS, robotGear, VOCATIONS } from "../rules/models.ts";
import { attemptOdds, TASKS } from "../rules/odds.ts";
import { gardenOf, inStandby, isBuilt } from "../rules/state.ts";
import { draftOf } from "./creation.ts";
import { type RobotView, tiles } from "./view.ts";

export function cover({ self: { name, system }, local }: RobotView) {
  const built = isBuilt(system);
  const energy = energyOf(system);
  return {
    name,
    built,
    src: svgAddress(gardenPicture(built ? gardenOf(system) : draftOf(local))),
    plants: system.lines,
    energy,
    asleep: inStandby(system),
  };
}

export function scene({ self: { name, system }, tables }: RobotView) {
  const story = tables["starseed.story"];
  const { title, text } = system.scene;
  return {
    name,
    asleep: inStandby(system),
    prompt: title && { title: content(title), text: content(text) },
    story: story &&
      system.storyPage < story.rows.length && {
        title: content(story.label),
        page: system.storyPage + 1,
        pages: story.rows.length,
      },
  };
}

export function attempts({ self: { system }, local }: RobotView) {
  if (inStandby(system)) return false;
  return {
    task: local.task,
    tasks: TASKS.map((id) => ({ id, picked: id === local.task })),
    attributes: tiles.map((tile) => {
      const score = system.attributes[tile.id];
      const chance = attemptOdds(score, local.task).at(-1)?.chance;
      return { ...tile, score, pips: facesOf(score), chance };
    }),
  };
}

/** What just happened, so that a child need not look at the chat. */
export function latest(view: RobotView) {
  const [entry] = entriesOf(view);
  // The scene has its own place above.
  const shown = entry?.facts[0] && entry.facts[0].kind !== "heading" && !inStandby(view.self.system);
  return {
    entry: shown && { title: entry.title, facts: entry.facts.slice(0, entry.facts[0]?.kind === "dice" ? 4 : 3) },
  };
}

export const logbook = ({ local }: RobotView) => ({ logLine: local.logLine });

export const pockets = ({ self, local }: RobotView) => ({
  found: local.found,
  things: itemsOf(self, robotGear).map(([key, { name, img, system }]) => ({
    key,
    img,
    name: content(name),
    notes: content(system.notes),
  })),
});

export const workshop = ({ self: { img, system } }: RobotView) => ({
  img,
  choices: [
    { field: "origin", options: ORIGINS, current: system.origin },
    { field: "vocation", options: VOCATIONS, current: system.vocation },
  ],
  counters: [
    ...tiles.map(({ id }) => ({ field: `attributes.${id}`, value: system.attributes[id] })),
    { field: "energy.value", value: system.energy.value },
    { field: "storyPage", value: system.storyPage },
  ],
  sensors: system.attributes.sensors,
  notes: system.notes,
});
