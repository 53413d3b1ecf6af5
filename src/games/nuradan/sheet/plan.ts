// From the builder's local state to the action that it would send, with that action's pool and odds.
import type { Call } from "../../../kernel/facts.ts";
import { passOrFail } from "../../../kernel/odds.ts";
import { t } from "../../../kernel/text.ts";
import { opposedChance, taskChance } from "../rules/odds.ts";
import { leaderOf, mayJoin } from "../rules/open-roll.ts";
import { mayAnswer } from "../rules/opposed.ts";
import { assetsOf, type Chip, poolOf, raisedDifficulty, type Share, shareOf, weaknessesOf } from "../rules/pool.ts";
import { difficultyText } from "../rules/throw.ts";
import { openRollAt } from "./surroundings.ts";
import type { BeingView, Draft } from "./view.ts";

interface Situation {
  action: string;
  input: object;
  /** The card that is continued, and the name that the builder's heading gives. */
  from?: string;
  leader?: string;
  allies: Share[];
  /** The other side: its weaknesses, and its pool once that is known. Without one, there is a DS. */
  other?: { weaknesses: Chip[]; pool?: number };
  difficulty: number;
}

function inOpenRoll(view: BeingView): Situation | undefined {
  const { role } = view.local;
  const open = role && openRollAt(view, role.card);
  const answers = role?.action === "nuradan.answer";
  if (!open || !(answers ? mayAnswer : mayJoin)(open, view.self.uuid)) return undefined;
  const { action, side, card: from } = role;
  const weaknesses = answers ? weaknessesOf(view.actor(open.first[0]?.actor ?? "")) : [];
  return {
    action,
    from,
    input: answers ? {} : { side },
    leader: leaderOf(view, open, answers ? "first" : side),
    allies: open[side],
    other: open.kind === "team" ? undefined : { weaknesses, pool: side === "first" ? undefined : poolOf(open.first) },
    difficulty: open.kind === "team" ? open.difficulty : 0,
  };
}

function alone(view: BeingView): Situation {
  const { mode, difficulty } = view.local;
  const common = { action: `nuradan.${mode}`, allies: [], difficulty };
  if (mode !== "oppose") return { ...common, input: { difficulty } };
  const opponent = view.actor(view.local.opponent);
  return { ...common, input: { opponent: opponent?.uuid ?? "" }, other: { weaknesses: weaknessesOf(opponent) } };
}

const stitchesIn = (text: string) => text.split(/[,;\n]/).flatMap((each) => each.trim() || []);

export function planOf(view: BeingView, draft: Draft = view.local) {
  const situation = inOpenRoll(view) ?? alone(view);
  const { other } = situation;
  const assets = assetsOf(view.self);
  const weaknesses = other?.weaknesses ?? weaknessesOf(view.self);
  // A chip can go while it is pressed: the last lockpick, an expired trait.
  const still = (ids: string[], chips: Chip[]) => ids.filter((id) => chips.some((chip) => chip.id === id));
  const picks = {
    base: draft.base,
    use: still(draft.use, assets),
    weaknesses: still(draft.weaknesses, weaknesses),
    stitches: stitchesIn(draft.stitches),
  };
  const shares = [...situation.allies, shareOf(view.self, picks, other?.weaknesses)];
  const pool = poolOf(shares);
  const difficulty = raisedDifficulty(situation.difficulty, shares);
  const against = other?.pool ?? view.local.guess;
  return {
    situation,
    chips: [...assets, ...weaknesses],
    call: { action: situation.action, input: { ...picks, ...situation.input } } satisfies Call,
    shares,
    pool,
    target: other ? t("nuradan.builder.against", { count: against }) : difficultyText(difficulty),
    odds: passOrFail(other ? opposedChance(pool, against) : taskChance(pool, difficulty)),
  };
}
