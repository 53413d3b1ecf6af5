// Waymark's own Handlebars, apart from the one that Foundry and every module share.
import Handlebars from "handlebars/runtime";
import { helpers } from "./helpers.ts";

const engine = Handlebars.create();
engine.registerHelper(helpers);

/** Takes an eager `import.meta.glob` of templates. Each is named by its path under templates/, also as a partial. */
export function addTemplates(modules: Record<string, { default: TemplateSpecification }>): void {
  for (const [path, { default: compiled }] of Object.entries(modules)) {
    engine.registerPartial(path.slice("/templates/".length, -".hbs".length), engine.template(compiled));
  }
}

addTemplates(import.meta.glob("/templates/*.hbs", { eager: true }));

/** `variables` are read as `@name`. */
export function fill(name: string, data: object, variables: object = {}): string {
  const template = engine.partials[name] as HandlebarsTemplateDelegate | undefined;
  if (!template) throw new Error(`There is no template ${name}.`);
  return template(data, { data: variables });
}
