// Handlebars helpers. Each name starts with `wm`, since all packages share one Handlebars.
import type { Call } from "../../kernel/facts.ts";
import { each } from "../../kernel/shape.ts";
import { t, type Text } from "../../kernel/text.ts";
import { say } from "../i18n.ts";

type Options = { hash: Record<string, Text> };

const markup = (html: string) => new Handlebars.SafeString(html);
const escape = (text: string) => foundry.utils.escapeHTML(text);
/** Foundry's `concat` helper gives a SafeString. */
const plain = <T>(value: T) => (value instanceof Handlebars.SafeString ? value.toString() : value);
const json = (value: unknown) => escape(JSON.stringify(value, (_, part: unknown) => plain(part)));

/** Never rounds a chance to impossible or certain. */
function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  const shown = whole === 0 && chance > 1e-12 ? "<1" : whole === 100 && chance < 1 - 1e-12 ? ">99" : whole;
  return say(t("odds.percent", { value: shown }));
}

export const svgAddress = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export function registerHelpers(): void {
  Handlebars.registerHelper({
    wm: (key: string, { hash }: Options) =>
      say(
        t(
          plain(key),
          each(Object.keys(hash), (name) => plain(hash[name] ?? "")),
        ),
      ),
    "wm-say": (text: Text | undefined) => say(plain(text) ?? ""),
    "wm-percent": percent,
    "wm-signed": (value: number) => `${value < 0 ? "−" : "+"}${Math.abs(value)}`,
    "wm-icon": (name: string) => markup(`<i class="fa-solid fa-${escape(plain(name))}" aria-hidden="true"></i>`),
    "wm-act"(call: string | Call, { hash }: Options) {
      const { action, input } = typeof call === "string" ? { action: call, input: hash } : call;
      return markup(`data-act="${escape(action)}" data-input="${json(input ?? {})}"`);
    },
    "wm-do": (name: string, { hash }: Options) => markup(`data-do="${escape(name)}" data-input="${json(hash)}"`),
    "wm-set": ({ hash }: Options) => markup(`data-set="${json(hash)}"`),
    // It stays in the tab order, and a click says why it is refused.
    "wm-off": (off: unknown) => markup(off ? 'aria-disabled="true"' : ""),
    // A partial's indentation must not reach into a textarea.
    "wm-lines": (text: string | undefined) => markup(escape(text ?? "").replaceAll("\n", "&#10;")),
  });
}
