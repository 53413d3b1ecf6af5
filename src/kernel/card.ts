import type { Change } from "./changes.ts";
import type { Fact } from "./facts.ts";
import type { Text } from "./text.ts";
import type { Viewer } from "./world.ts";

export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

/** What happened, and who may know: the part that a card and its log entry share. */
export interface Report {
  title: Text;
  facts: Fact[];
  mode: Mode;
  /** The id of the user who acted. */
  by: string;
}

export interface Card extends Report {
  /** The action that opened the card. */
  action: string;
  actor: string;
  /** The id of the card that this one was called from. */
  from?: string;
  /** What has been applied, for Undo. */
  changes: Change[];
  /** The consequences of a blind roll, which wait for a GM. */
  held: Change[];
  /** The actors whose logs hold this card. */
  logs: string[];
  /** The opening action's own notes for later steps. */
  memo: Record<string, unknown>;
  /** Only a GM may undo it. */
  gmOnly: boolean;
  anonymous?: boolean;
  status: "done" | "held" | "undone" | "failed";
}

export function canSee({ mode, by }: Pick<Report, "mode" | "by">, viewer: Viewer): boolean {
  const mine = viewer.id === by;
  return { public: true, gm: mine || viewer.isGM, blind: viewer.isGM, self: mine }[mode];
}

export const factsFor = (facts: Fact[], viewer: Viewer) => facts.filter((fact) => viewer.isGM || !fact.secret);
