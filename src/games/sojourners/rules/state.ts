// Questions about sojourners and their community that the actions and the sheets both ask.
import { sum } from "../../../kernel/dice.ts";
import { type ActorState, itemsOf, type Model } from "../../../kernel/model.ts";
import { fold } from "../../../kernel/shape.ts";
import { refuse } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { actorOf, type Reader } from "../../../kernel/world.ts";
import { background, type Community, community, type Sojourner, sojourner } from "./models.ts";

export type Scout = ActorState<Sojourner>;

export const CHECKS = ["survival", "movement"] as const;
export type Check = (typeof CHECKS)[number];

/** SV and MV. */
export const RATES = {
  unencumbered: { survival: 7, movement: 10 },
  light: { survival: 8, movement: 9 },
  prepared: { survival: 9, movement: 8 },
  packrat: { survival: 10, movement: 7 },
};

export const levelOf = (self: Sojourner) => self.hardiness.dice.length;

export const isCreated = (self: Sojourner) => levelOf(self) > 0;

export const created = ({ system, actor }: Turn<Sojourner>) =>
  isCreated(system) ? system : refuse("sojourners.refuse.notCreated", { name: actor.name });

export const halfLevel = (self: Sojourner) => Math.floor(levelOf(self) / 2);

export const modifierOf = (self: Sojourner, check: Check) => RATES[self.gear][check] + halfLevel(self);

/** One at the start and one at every third level, each spent on a new background or on +1. */
export function choicesOwed(scout: Scout): number {
  const spent = sum(itemsOf(scout, background).map(([, item]) => item.system.bonus - 1));
  return Math.max(0, 1 + Math.floor(levelOf(scout.system) / 3) - spent);
}

export const findItem = <S>(scout: Scout, model: Model<S>, idOrName: string) =>
  itemsOf(scout, model).find(([id, { name }]) => id === idOrName || fold(name) === fold(idOrName));

export const itemOf = <S>(scout: Scout, model: Model<S>, idOrName: string) =>
  findItem(scout, model, idOrName) ?? refuse("item.unknown", { item: idOrName });

export const homeOf = (read: Reader, self: Sojourner) => actorOf(read, community, self.community);

/** In an order that every client agrees on. */
export const partyOf = (read: Reader, home: ActorState<Community>) =>
  read
    .actors(sojourner)
    .filter(({ system }) => system.community === home.uuid && isCreated(system))
    .sort((a, b) => (a.name + a.uuid < b.name + b.uuid ? -1 : 1));

/** The party, to edit. Each one's log records the card. */
export function openParty(turn: Turn<Community>): Scout[] {
  const party = partyOf(turn.world, turn.actor);
  if (!party.length) refuse("sojourners.refuse.noParty", { name: turn.actor.name });
  for (const { uuid } of party) turn.logs.add(uuid);
  return party.map(({ uuid }) => turn.open(uuid, sojourner));
}
