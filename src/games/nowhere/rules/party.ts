import { defineAction } from "../../../kernel/action.ts";
import { line } from "../../../kernel/facts.ts";
import { type ActorState, itemsOf } from "../../../kernel/model.ts";
import { integer, optional, reference } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { actorOf, type Reader } from "../../../kernel/world.ts";
import { type Domain, domain, gear, MAX, traveller, type Traveller } from "./models.ts";

export type Member = ActorState<Traveller>;

/** Read-only, and without those who have been deleted. */
export const partyOf = (read: Reader, { party }: Domain) =>
  party.flatMap((uuid) => actorOf(read, traveller, uuid) ?? []);

export const gearOf = (member: Member) => itemsOf(member, gear).map(([, item]) => item);

/** The party, to edit. */
export function openParty(turn: Turn<Domain>): Member[] {
  const party = partyOf(turn.world, turn.system);
  return party.length ? party.map(({ uuid }) => turn.open(uuid, traveller)) : refuse("nowhere.refuse.noParty");
}

export const mayPlan = (read: Reader, system: Domain) =>
  read.user.isGM || system.party.some((uuid) => read.may("own", uuid));

export const mayTravel = (read: Reader, system: Domain) =>
  read.user.isGM || (system.playersTravel && mayPlan(read, system));

export function checkPlanner({ world, system }: Turn<Domain>): void {
  if (!mayPlan(world, system)) refuse("nowhere.refuse.notInParty");
}

/** A button names the day that it was drawn on, so that two clicks at once spend one day. */
export const expectedDay = optional(integer(1, 1_000_000));

export function checkLeader(turn: Turn<Domain>, day: number | undefined): void {
  checkPlanner(turn);
  if (!mayTravel(turn.world, turn.system)) refuse("nowhere.refuse.tricksterLeads");
  if (day !== undefined && day !== turn.system.day) refuse("nowhere.refuse.day", { day, today: turn.system.day });
}

function ownTraveller(turn: Turn<Domain>, uuid: string): Member {
  const member = turn.open(uuid, traveller);
  return turn.world.may("own", uuid) ? member : refuse("action.notOwner", { actor: member.name });
}

const onTraveller = { actor: domain, needs: "observe", input: { traveller: reference } } as const;

export const join = defineAction({
  ...onTraveller,
  id: "nowhere.join",
  run(turn, input) {
    const { uuid, name } = ownTraveller(turn, input.traveller);
    const party = partyOf(turn.world, turn.system).map((member) => member.uuid);
    if (party.includes(uuid)) refuse("nowhere.refuse.joined", { name });
    if (party.length >= MAX.party) refuse("nowhere.refuse.full", { max: MAX.party });
    turn.system.party = [...party, uuid];
    turn.say(line(t("nowhere.join.line", { name }), "person-hiking"));
  },
});

function checkMember(turn: Turn<Domain>, { uuid, name }: Member): void {
  if (!turn.system.party.includes(uuid)) refuse("nowhere.refuse.notMember", { name });
}

export const leave = defineAction({
  ...onTraveller,
  id: "nowhere.leave",
  run(turn, input) {
    const member = ownTraveller(turn, input.traveller);
    checkMember(turn, member);
    turn.system.party = turn.system.party.filter((uuid) => uuid !== member.uuid);
    turn.say(line(t("nowhere.leave.line", { name: member.name }), "person-walking-arrow-right"));
  },
});

export const appoint = defineAction({
  ...onTraveller,
  id: "nowhere.appoint",
  card: "none",
  run(turn, input) {
    checkPlanner(turn);
    const member = turn.open(input.traveller, traveller);
    checkMember(turn, member);
    turn.system.navigator = member.uuid;
  },
});
