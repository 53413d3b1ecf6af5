import { sum } from "../../../kernel/dice.ts";
import { toggled } from "../../../kernel/lists.ts";
import { content, t } from "../../../kernel/text.ts";
import { capped } from "../rules/dice.ts";
import { BASES } from "../rules/models.ts";
import { leaderOf, mayJoin, type Role } from "../rules/open-roll.ts";
import { mayAnswer } from "../rules/opposed.ts";
import { originsOf } from "../rules/pool.ts";
import { baseName } from "../rules/state.ts";
import { difficultyName, MAX_DIFFICULTY, poolText } from "../rules/throw.ts";
import { planOf } from "./plan.ts";
import { lastPool, openRolls, others } from "./surroundings.ts";
import { type BeingView, emptyPool, type Sheet } from "./view.ts";

const MODES = { task: "mountain", oppose: "shield-halved", team: "handshake" };
const GUESSES = [2, 3, 4, 5, 6, 8, 10];
const NAMED_DIFFICULTIES = [0, 1, 2, 3, 4, 5, 6];

/** The open rolls that this actor could take part in. */
function invitations(view: BeingView) {
  const { uuid } = view.self;
  return openRolls(view).flatMap(({ card, open }) => {
    const invite = (action: Role["action"], side: Role["side"], name?: string) =>
      name ? [{ label: t(`${action}.invite`, { name }), role: { card, action, side } }] : [];
    const sides = mayJoin(open, uuid) ? (["first", "second"] as const) : [];
    return [
      ...(mayAnswer(open, uuid) ? invite("nuradan.answer", "second", leaderOf(view, open, "first")) : []),
      ...sides.flatMap((side) => invite("nuradan.join", side, leaderOf(view, open, side))),
    ];
  });
}

function opponents(view: BeingView) {
  const listed = others(view);
  const dropped = view.actor(view.local.opponent);
  if (dropped && !listed.some(({ uuid }) => uuid === dropped.uuid)) listed.push(dropped);
  return listed.map(({ uuid, name }) => ({ uuid, name, on: uuid === dropped?.uuid }));
}

export function builder(view: BeingView) {
  const { local, self } = view;
  const { situation, chips } = planOf(view);
  const { from, other, action, leader = "" } = situation;
  const group = (id: string, list: "use" | "weaknesses", label: string) => ({
    key: id,
    label: t(label),
    chips: chips
      .filter((chip) => chip.group === id)
      .map((chip) => ({
        ...chip,
        key: `${id} ${chip.id}`,
        name: content(chip.name),
        list,
        on: local[list].includes(chip.id),
      })),
  });
  return {
    heading: from && t(`${action}.invite`, { name: leader }),
    invitations: from || !view.editable ? [] : invitations(view),
    modes: Object.entries(MODES).map(([id, icon]) => {
      return { id, icon, label: t(`nuradan.${id}.title`), on: id === local.mode };
    }),
    opposing: !from && other && { opponents: opponents(view), anyone: !view.actor(local.opponent) },
    bases: BASES.map((id) => {
      const uses = t(`nuradan.uses.${id}`);
      return { id, name: baseName(id), uses, dice: self.system[id], on: id === local.base };
    }),
    groups: [
      group("traits", "use", "nuradan.tab.traits"),
      group("gear", "use", "nuradan.sheet.gear"),
      group("weaknesses", "weaknesses", other ? "nuradan.builder.theirs" : "nuradan.builder.own"),
    ].filter((each) => each.chips.length),
    stitches: local.stitches,
    difficulties:
      !from &&
      !other &&
      NAMED_DIFFICULTIES.map((id) => {
        const on = id === Math.min(local.difficulty, 6);
        return { id, value: on ? local.difficulty : id, name: difficultyName(id), on };
      }),
    harder: local.difficulty >= 6 && Math.min(local.difficulty + 1, MAX_DIFFICULTY),
    guesses: other && !other.pool && GUESSES.map((id) => ({ id, on: id === local.guess })),
  };
}

export function tray(view: BeingView) {
  const { situation, shares, pool, target, odds } = planOf(view);
  const { dice, automatic } = capped(pool);
  const before = view.local.last ?? lastPool(view);
  const last = before && planOf(view, before);
  return {
    dice: originsOf(shares).slice(0, dice),
    automatic,
    pool: poolText(pool),
    encumbered: sum(shares.map((share) => share.encumbered)),
    target,
    odds,
    send: t(`${situation.action}.send`),
    last: last && { call: last.call, from: situation.from, dice: last.pool, chance: last.odds[1]?.chance },
  };
}

export const builderHandlers = {
  toggle(sheet: Sheet, { list, id }: { list: "use" | "weaknesses"; id: string }) {
    sheet.set({ [list]: toggled(sheet.view().local[list], id) });
  },
  async send(sheet: Sheet) {
    const view = sheet.view();
    const { base, use, weaknesses, stitches } = view.local;
    const { call, situation } = planOf(view);
    await sheet.act(call, { from: situation.from });
    sheet.set({ ...emptyPool, role: null, last: { base, use, weaknesses, stitches } });
  },
};
