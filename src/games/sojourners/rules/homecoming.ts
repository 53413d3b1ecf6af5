import { defineAction } from "../../../kernel/action.ts";
import { line, row, verdict } from "../../../kernel/facts.ts";
import { inOrder, nextOrder } from "../../../kernel/lists.ts";
import { documentName } from "../../../kernel/model.ts";
import { integer, LIMITS, own, reference, text } from "../../../kernel/shape.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import { choiceOffers } from "./backgrounds.ts";
import { levelAt, unreported, worthOf } from "./experience.ts";
import { growTo, restore } from "./hardiness.ts";
import { type Community, community, MAX_LEVEL, MAX_XP } from "./models.ts";
import { openParty, partyOf } from "./state.ts";

const MAX_FINDS = 200;

type Find = { name: string; gp: number };

export const findName = ({ name, gp }: Find) =>
  gp ? t(name ? "sojourners.donate.named" : "sojourners.donate.gp", { name, gp }) : name;

const findFact = (find: Find) => row(t("sojourners.xp", { xp: worthOf(find) }), findName(find));

function note(turn: Turn<Community>, find: Find): void {
  const { finds } = turn.system;
  if (Object.keys(finds).length >= MAX_FINDS) refuse("sojourners.refuse.finds", { max: MAX_FINDS });
  finds[turn.id] = { ...find, order: nextOrder(finds) };
  if (turn.system.xp + unreported(turn.system) > MAX_XP) refuse("sojourners.refuse.topLevel", { max: MAX_LEVEL });
  turn.say(findFact(find), line(t("sojourners.discover.later"), "house"));
}

export const discover = defineAction({
  id: "sojourners.discover",
  actor: community,
  needs: "observe",
  input: { name: documentName },
  run: (turn, { name }) => note(turn, { name, gp: 0 }),
});

const AMOUNT = integer(1, 1_000_000);

/** Also as people write sums: "2,000", "2.000" or "2 000 gp", with any language's letters for GP. */
const goldPieces: typeof AMOUNT = {
  ...AMOUNT,
  parse: (value, at) =>
    AMOUNT.parse(
      typeof value === "string"
        ? value.replace(/(?<=[1-9]\d*)[,.'\s](?=\d{3}(?!\d))|(?:g[pm]|[mp]o)\s*$/gi, "")
        : value,
      at,
    ),
};

export const donate = defineAction({
  id: "sojourners.donate",
  actor: community,
  needs: "observe",
  input: { name: text(LIMITS.name), gp: goldPieces },
  run: note,
});

export const strike = defineAction({
  id: "sojourners.strike",
  actor: community,
  needs: "observe",
  input: { find: reference },
  run(turn, { find }) {
    turn.say(findFact(own(turn.system.finds, find) ?? refuse("action.offerGone")));
    delete turn.system.finds[find];
  },
});

export const homecoming = defineAction({
  id: "sojourners.homecoming",
  actor: community,
  needs: "gm",
  input: {},
  async run(turn) {
    const home = turn.system;
    const party = openParty(turn);
    const before = levelAt(home.xp);
    turn.say(...inOrder(home.finds).map(([, find]) => findFact(find)));
    home.xp = Math.min(MAX_XP, home.xp + unreported(home));
    home.finds = {};
    home.encounters = {};
    const level = levelAt(home.xp);
    turn.say(line(t("sojourners.homecoming.total", { xp: home.xp }), "house"));
    if (level > before) turn.say(verdict("good", t("sojourners.homecoming.level", { name: turn.actor.name, level })));
    for (const scout of party) {
      await growTo(turn, scout, level);
      restore(scout);
    }
    turn.say(line(t("sojourners.homecoming.healed"), "heart"));
  },
  offers: (view) => partyOf(view, view.self).flatMap(choiceOffers),
});
