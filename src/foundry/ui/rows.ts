// `{{#wm-rows list}}` is `{{#each}}` for long lists: a row whose data is unchanged is neither filled in nor compared.
// Each row has a `key`, reads only its own data, and draws one element with that `data-key`.
import Handlebars from "handlebars/runtime";

export const UNCHANGED = "data-unchanged";

/** By key: the data that a row was last drawn from, the empty element that stands for it, and the rows inside it. */
export type DrawnRows = Map<string, { json: string; standIn: string; inner: DrawnRows }>;

export function rows(list: { key: string }[] = [], options: Handlebars.HelperOptions): string {
  const { shown, drawn } = options.data as Record<"shown" | "drawn", DrawnRows>;
  const draw = (row: { key: string }) => {
    const [json, known] = [JSON.stringify(row), shown.get(row.key)];
    if (known?.json === json) {
      drawn.set(row.key, known);
      return known.standIn;
    }
    const inner: DrawnRows = new Map();
    const html = options.fn(row, { data: { ...options.data, shown: known?.inner ?? new Map(), drawn: inner } }).trim();
    const tag = /\w+/.exec(html)?.[0];
    const standIn = `<${tag} data-key="${Handlebars.escapeExpression(row.key)}" ${UNCHANGED}></${tag}>`;
    drawn.set(row.key, { json, standIn, inner });
    return html;
  };
  return list.length ? list.map(draw).join("") : options.inverse({});
}
