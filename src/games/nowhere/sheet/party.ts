// The party tab: who travels, what they face, and how they rest.
import { targetChance } from "../../../kernel/target.ts";
import { fieldName, t } from "../../../kernel/text.ts";
import { hazardName, hazardTest, protectedFrom } from "../rules/hazards.ts";
import { CAMP_RESTS, HARMS, HAZARDS, traveller } from "../rules/models.ts";
import { navigationOf, wayfinding } from "../rules/navigation.ts";
import { mayPlan, mayTravel, partyOf } from "../rules/party.ts";
import { RESTS } from "../rules/rest.ts";
import { type DomainView, optionsOf } from "./view.ts";

export function party(view: DomainView) {
  const { system } = view.self;
  const navigator = navigationOf(view, system)?.navigator.uuid;
  const members = partyOf(view, system).map((member) => ({
    uuid: member.uuid,
    name: member.name,
    img: member.img,
    bonus: wayfinding(member),
    navigates: member.uuid === navigator,
    mine: view.may("own", member.uuid),
    harms: HARMS.map((harm) => ({ label: fieldName(["traveller", harm]), value: member.system[harm].value })),
  }));
  const waiting = view.actors(traveller).filter(({ uuid }) => !system.party.includes(uuid) && view.may("own", uuid));
  return { members, plans: mayPlan(view, system), waiting: waiting.map(({ uuid, name }) => ({ uuid, name })) };
}

export function hazards(view: DomainView) {
  const { system } = view.self;
  const rows = HAZARDS.map((id) => {
    const safe = protectedFrom(view, system, id);
    const members = partyOf(view, system).map(({ uuid, name, system: self }) => ({
      name,
      safe: safe.has(uuid),
      chance: id === "toxic" ? 0 : targetChance(hazardTest(view, id, self)),
    }));
    const { hazards: active, countered } = system;
    return {
      id,
      name: hazardName(id),
      rule: t(`nowhere.rule.${id}`),
      on: active[id],
      countered: countered[id],
      members,
    };
  });
  return { rows, isGM: view.user.isGM, hours: view.local.hours };
}

export function rests(view: DomainView) {
  const { camp, day } = view.self.system;
  const buttons = Object.entries(RESTS).map(([id, hours]) => ({
    name: t(`nowhere.rest.name.${id}`),
    rule: t(`nowhere.rule.${id}`),
    call: { action: "nowhere.rest", input: { hours, day, tended: view.local.tended } },
  }));
  return {
    ...camp,
    nightly: optionsOf(CAMP_RESTS, camp.rest, (id) => t(`nowhere.rest.name.${id}`)),
    tended: view.local.tended,
    buttons: mayTravel(view, view.self.system) && buttons,
  };
}
