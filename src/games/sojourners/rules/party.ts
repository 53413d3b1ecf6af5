import { defineAction } from "../../../kernel/action.ts";
import { line, row } from "../../../kernel/facts.ts";
import { choice, reference } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { choiceOffers } from "./backgrounds.ts";
import { levelAt } from "./experience.ts";
import { growTo } from "./hardiness.ts";
import { type Community, community, type Sojourner, sojourner, TRANSPORTS } from "./models.ts";
import { created, homeOf } from "./state.ts";

/** Gives the level that newcomers join at. */
export function enrol(turn: Turn<Sojourner>, uuid: string): number {
  const home = turn.open(uuid, community);
  turn.system.community = home.uuid;
  turn.say(line(t("sojourners.join.joined", { name: turn.actor.name, community: home.name }), "people-group"));
  return levelAt(home.system.xp);
}

export const join = defineAction({
  id: "sojourners.join",
  actor: sojourner,
  input: { community: reference },
  async run(turn, input) {
    created(turn);
    await growTo(turn, turn.actor, enrol(turn, input.community));
  },
  offers: ({ self }) => choiceOffers(self),
});

export const leave = defineAction({
  id: "sojourners.leave",
  actor: sojourner,
  input: {},
  run(turn) {
    const { name } = turn.actor;
    const home = homeOf(turn.world, turn.system) ?? refuse("sojourners.refuse.noCommunity", { name });
    turn.system.community = "";
    turn.say(line(t("sojourners.leave.left", { name, community: home.name }), "person-walking"));
  },
});

export function setTransport(turn: Turn, home: Community, kind: (typeof TRANSPORTS)[number]): void {
  home.transport = kind;
  turn.say(row(t("field.community.transport"), t(`sojourners.transport.${kind}`)));
}

export const transport = defineAction({
  id: "sojourners.transport",
  actor: community,
  needs: "observe",
  input: { kind: choice(TRANSPORTS) },
  run: (turn, { kind }) => setTransport(turn, turn.system, kind),
});
