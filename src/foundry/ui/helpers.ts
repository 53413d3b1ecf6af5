// What templates can call.
import Handlebars from "handlebars/runtime";
import type { Call } from "../../kernel/facts.ts";
import { times } from "../../kernel/lists.ts";
import type { Chance } from "../../kernel/odds.ts";
import { signed, t, type Text } from "../../kernel/text.ts";
import { say } from "../i18n.ts";
import { rows } from "./rows.ts";

type Options = { hash: Record<string, Text> };

const markup = (html: string) => new Handlebars.SafeString(html);
const escape = Handlebars.escapeExpression;
const json = (value: unknown) => escape(JSON.stringify(value));

/** Never rounds a chance to impossible or certain. */
function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  const shown = whole === 0 && chance > 1e-12 ? "<1" : whole === 100 && chance < 1 - 1e-12 ? ">99" : whole;
  return say(t("odds.percent", { value: shown }));
}

/** An odds bar as one gradient: a sheet has many, and each box costs layout. */
function bar(odds: Chance[]): string {
  let reached = 0;
  const stretch = ({ tone, chance }: Chance) => {
    const end = `${((reached += chance) * 100).toFixed(1)}%`;
    return `var(--wm-${tone}) 0 calc(${end} - 1px), #0000 0 calc(${end} + 1px)`;
  };
  return `linear-gradient(90deg, ${odds
    .filter(({ chance }) => chance)
    .map(stretch)
    .join()})`;
}

export const svgAddress = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

// Handlebars passes its options after a helper's own arguments.
export const helpers = {
  concat: (...args: unknown[]) => args.slice(0, -1).join(""),
  and: (...args: unknown[]) => args.every(Boolean),
  or: (...args: unknown[]) => args.slice(0, -1).some(Boolean),
  not: (value: unknown) => !value,
  eq: (a: unknown, b: unknown) => a === b,
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),

  wm: (key: string, { hash }: Options) => say(t(key, hash)),
  "wm-say": (text: Text | undefined) => say(text ?? ""),
  "wm-percent": percent,
  "wm-rows": rows,
  "wm-bar": bar,
  "wm-signed": (value: number) => signed(value),
  "wm-icon": (name: string) => markup(`<i class="fa-solid fa-${escape(name)}" aria-hidden="true"></i>`),
  "wm-boxes": (marked: number, size: number) =>
    markup(times(size, (i) => `<span${i < marked ? ' class="wm-marked"' : ""}></span>`).join("")),
  "wm-act"(call: string | Call, { hash }: Options) {
    const { action, input } = typeof call === "string" ? { action: call, input: hash } : call;
    return markup(`data-act="${escape(action)}" data-input="${json(input ?? {})}"`);
  },
  "wm-do": (name: string, { hash }: Options) => markup(`data-do="${escape(name)}" data-input="${json(hash)}"`),
  "wm-set": ({ hash }: Options) => markup(`data-set="${json(hash)}"`),
  // It stays in the tab order, and a click says why it is refused.
  "wm-off": (off: unknown) => markup(off ? 'aria-disabled="true"' : ""),
};
