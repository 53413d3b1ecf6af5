// Compiles each imported .hbs file at build time, so that no browser has to fetch or compile a template.
import Handlebars from "handlebars";
import type { Plugin } from "vite";

const PLAIN_HELPERS = ["concat", "eq", "not", "and", "or", "ifThen"];

const BLOCK = String.raw`</?(?:div|p|h\d|header|ul|ol|li|dl|details|summary|select|option)\b[^<>]*>`;
/** Line ends beside a block, or just inside a control, show nothing. Each would be a node to parse and to patch. */
const UNSEEN = new RegExp(
  String.raw`\n(?=${BLOCK}|</(?:button|label|svg)>)|(?<=${BLOCK}|<(?:button|label|svg)\b[^<>]*>)\n`,
  "g",
);

function compile(source: string): string {
  const helpers = [...PLAIN_HELPERS, ...(source.match(/(?<=[{(#])wm\b[\w-]*/g) ?? [])];
  const knownHelpers = Object.fromEntries(helpers.map((name) => [name, true]));
  const options = { knownHelpers, knownHelpersOnly: true, preventIndent: true };
  const code = Handlebars.precompile(source.replace(/^ +/gm, "").replace(UNSEEN, ""), options) as string;
  // Source positions serve only error messages, and are a third of the code.
  return code.replace(/,"loc":\{"start":\{.*?\},"end":\{.*?\}\}/g, "");
}

export const templates: Plugin = {
  name: "templates",
  transform: (source, id) => (id.endsWith(".hbs") ? `export default ${compile(source)}` : undefined),
};
