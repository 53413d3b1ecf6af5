import type { Call } from "../../kernel/facts.ts";

/** What `{{wm-act}}` or `{{wm-do}}` has written on a button. */
export const inputOf = ({ dataset }: HTMLElement) => JSON.parse(dataset.input ?? "{}") as NonNullable<Call["input"]>;
