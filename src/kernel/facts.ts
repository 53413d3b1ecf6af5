// What an action reports. Cards, the log and exports are all drawn from facts.
import type { Text } from "./text.ts";

export type Tone = "good" | "mixed" | "bad";

export interface Face {
  sides: number;
  face: number;
  tone?: Tone;
  /** Where the die came from; printed under it. */
  from?: Text;
  /** Thrown because the die before it exploded. */
  chained?: boolean;
}

/** An action and its input, as a button carries them. */
export interface Call {
  action: string;
  input?: Record<string, unknown>;
}

export type Fact = {
  /** For GMs only. */
  secret?: boolean;
  /** Shown as a reroll button. */
  again?: Call;
} & (
  | { kind: "verdict"; tone: Tone; text: Text }
  | { kind: "text"; text: Text; icon?: string }
  | { kind: "heading"; text: Text }
  | { kind: "quote"; text: Text }
  | { kind: "dice"; dice: Face[]; label?: Text; modifier?: number; total?: number; target?: number }
  | { kind: "row"; label: Text; name: Text; text?: Text; table?: string; die?: Face }
  | { kind: "art"; art: string; data: object }
);

export const verdict = (tone: Tone, text: Text): Fact => ({ kind: "verdict", tone, text });

/** A plain line; `icon` is a Font Awesome name. */
export const line = (text: Text, icon?: string): Fact => ({ kind: "text", text, icon });

export const heading = (text: Text): Fact => ({ kind: "heading", text });

export const quote = (text: Text): Fact => ({ kind: "quote", text });

export const row = (label: Text, name: Text): Fact => ({ kind: "row", label, name });

export const secret = (fact: Fact): Fact => ({ ...fact, secret: true });
