import { say } from "../../../foundry/i18n.ts";
import { fold } from "../../../kernel/shape.ts";
import { content } from "../../../kernel/text.ts";
import { levelAt } from "../rules/experience.ts";
import { halfOf } from "../rules/hardiness.ts";
import { background, community, GEAR_LEVELS, hardinessDie, METHODS, TRANSPORTS } from "../rules/models.ts";
import { findItem, RATES } from "../rules/state.ts";
import type { ScoutView } from "./view.ts";

/** The pack's backgrounds that the sojourner lacks. */
export const suggestions = ({ self, packItems, local }: ScoutView) =>
  Object.values(packItems)
    .filter(({ type, name }) => type === background.type && !findItem(self, background, name))
    .map(({ name: id }) => {
      const name = say(content(id));
      return { id, name, picked: fold(name) === fold(local.newBackground) };
    });

export const communities = (view: ScoutView) =>
  view
    .actors(community)
    .filter(({ uuid }) => view.may("observe", uuid))
    .map(({ uuid, name, system }) => ({ uuid, name, level: levelAt(system.xp), transport: system.transport }));

export function creation(view: ScoutView) {
  const { newBackground, gear, method, pasted } = view.local;
  const homes = communities(view);
  const home = homes.find(({ uuid }) => uuid === (view.local.home ?? uuid));
  const needsTransport = home && !home.transport;
  const transport = (needsTransport && view.local.transport) || undefined;
  const settingOut = { hardiness: method, community: home?.uuid, transport };
  const sides = view.setting(hardinessDie);
  return {
    newBackground,
    pasted,
    suggestions: suggestions(view),
    gears: GEAR_LEVELS.map((id) => ({ id, ...RATES[id], picked: id === gear })),
    methods: METHODS.map((id) => ({ id, sides, half: halfOf(sides), picked: id === method })),
    homes: homes.map((each) => ({ ...each, picked: each === home })),
    alone: !home,
    transports: needsTransport && TRANSPORTS.map((id) => ({ id, picked: id === transport })),
    create: { action: "sojourners.create", input: { gear, ...settingOut } },
    paste: { action: "sojourners.paste", input: settingOut },
  };
}
