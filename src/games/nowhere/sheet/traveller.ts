import { entriesOf, logPart, logTab } from "../../../foundry/ui/log-part.ts";
import { tabsOf, tabsPart } from "../../../foundry/ui/tabs.ts";
import { type Controls, defineSheet, type View } from "../../../foundry/ui/spec.ts";
import { toggled } from "../../../kernel/lists.ts";
import { itemsOf } from "../../../kernel/model.ts";
import { passOrFail } from "../../../kernel/odds.ts";
import { targetChance } from "../../../kernel/target.ts";
import { content, fieldName, refuse, t, tried } from "../../../kernel/text.ts";
import { domain, type Gear, gear, HARMS, testDice, type Traveller, traveller } from "../rules/models.ts";
import { situational, targetNumber, testOf, traitsOf } from "../rules/test.ts";
import { CALLING_NAMES, CALLINGS, DREAMS, STARTING_GEAR, TRAIT_KINDS } from "../rules/traveller.ts";
import { usesOf } from "./gear.ts";

const local = {
  calling: "pathfinder",
  kit: [] as string[],
  target: "12",
  modifier: "",
  traitName: "",
  gearName: "",
  dream: "",
};
type TravellerView = View<Traveller, typeof local>;
type Sheet = Controls<Traveller, typeof local>;

const catalogue = ({ packItems }: TravellerView) =>
  Object.entries(packItems).map(([key, { name, system }]) => ({
    key,
    name: content(name),
    uses: usesOf(system as Gear),
  }));

function header(view: TravellerView) {
  const { uuid, name, img, system } = view.self;
  const domains = view
    .actors(domain)
    .filter((each) => each.system.party.includes(uuid) && view.may("observe", each.uuid));
  return {
    name,
    img,
    harms: system.created && HARMS.map((id) => ({ id, name: fieldName(["traveller", id]), ...system[id] })),
    domains: domains.map((each) => ({ uuid: each.uuid, name: each.name })),
    dreams: system.dreams > 0 && DREAMS.map((kind) => ({ kind, name: t(`nowhere.dream.${kind}`) })),
    dream: view.local.dream,
  };
}

function creation(view: TravellerView) {
  const callings = CALLING_NAMES.map((id) => ({
    id,
    name: t(`nowhere.calling.${id}`),
    picked: id === view.local.calling,
    traits: TRAIT_KINDS.flatMap((kind) => traitsOf({ ...view.self.system, ...CALLINGS[id] }, kind)).filter(
      ({ value }) => value,
    ),
  }));
  const { calling, kit } = view.local;
  const items = catalogue(view).map((item) => ({ ...item, picked: kit.includes(item.key) }));
  return { callings, items, most: STARTING_GEAR, call: { action: "nowhere.create", input: { calling, gear: kit } } };
}

/** A button for each attribute with each skill. */
function tests(view: TravellerView) {
  const { system } = view.self;
  const { target } = view.local;
  const modifier = view.local.modifier.trim() || 0;
  const { value: typed, problem } = tried(() => ({
    added: situational.parse(modifier, ["nowhere.test", "modifier"]),
    needed: targetNumber.parse(target, ["nowhere.test", "target"]),
  }));
  const oddsWith = (bonus: number) =>
    typed && passOrFail(targetChance(testOf(view, bonus + typed.added, typed.needed)));
  const skills = [{ id: "", name: "", value: 0 }, ...traitsOf(system, "skills")];
  const attributes = traitsOf(system, "attributes").map(({ id, name, value }) => ({
    name,
    value,
    buttons: skills.map((skill) => ({
      name: skill.id ? t("nowhere.test.pair", { attribute: name, skill: skill.name }) : name,
      bonus: value + skill.value,
      odds: oddsWith(value + skill.value),
      call: { action: "nowhere.test", input: { attribute: id, skill: skill.id, target, modifier } },
    })),
  }));
  const [last] = entriesOf(view);
  return {
    attributes,
    target,
    dice: view.setting(testDice),
    modifier: view.local.modifier,
    problem,
    last: last && { title: last.title, facts: last.facts },
  };
}

function pack(view: TravellerView) {
  const items = itemsOf(view.self, gear).map(([key, { name, img, system }]) => ({
    key,
    img,
    name: content(name),
    uses: usesOf(system),
  }));
  return { items, catalogue: catalogue(view), gearName: view.local.gearName };
}

function traits({ self: { system }, local: { traitName } }: TravellerView) {
  const groups = TRAIT_KINDS.map((kind) => ({
    kind,
    add: t(`nowhere.addTrait.${kind}`),
    traits: traitsOf(system, kind).map((trait) => ({
      ...trait,
      field: trait.added ? `added.${kind}.${trait.id}.value` : `${kind}.${trait.id}`,
    })),
  }));
  const limits = HARMS.map((id) => ({
    id,
    name: t("nowhere.sheet.maximum", { harm: fieldName(["traveller", id]) }),
    ...system[id],
  }));
  return { groups, limits, traitName, notes: system.notes };
}

export const travellerSheet = defineSheet<Traveller, typeof local>(traveller, {
  local,
  watchesOthers: true,
  tabs: ({ self }) =>
    self.system.created
      ? [...tabsOf("nowhere.tab", { tests: "dice-d20", gear: "suitcase", traits: "sliders" }), logTab]
      : [],
  parts: {
    header: { template: "nowhere/traveller-header", view: header },
    creation: { template: "nowhere/creation", tab: "", uses: "items", view: creation },
    tabs: tabsPart,
    tests: { template: "nowhere/tests", tab: "tests", view: tests },
    gear: { template: "nowhere/pack", tab: "gear", uses: "items", view: pack },
    traits: { template: "nowhere/traits", tab: "traits", view: traits },
    log: logPart,
  },
  handlers: {
    pickGear(sheet: Sheet, { key }: { key: string }) {
      const { kit } = sheet.view().local;
      sheet.set({ kit: toggled(kit, key).slice(-STARTING_GEAR) });
    },
    takeGear(sheet: Sheet, { key }: { key: string }) {
      const { sort: _, ...input } = sheet.view().packItems[key] ?? refuse("item.unknown", { item: key });
      return sheet.act({ action: "item.add", input });
    },
  },
});
