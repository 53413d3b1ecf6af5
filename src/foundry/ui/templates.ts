const pathOf = (name: string) => `systems/waymark/templates/${name}.hbs`;
const loading = new Map<string, Promise<unknown>>();

/** Loads templates/<name>.hbs as the partial `waymark/<name>`, once. */
export function loadPartials(names: string[]): Promise<unknown> {
  for (const name of names.filter((each) => !loading.has(each))) {
    const load = foundry.applications.handlebars.loadTemplates({ [`waymark/${name}`]: pathOf(name) });
    loading.set(name, load);
    load.catch(() => loading.delete(name));
  }
  return Promise.all(names.flatMap((name) => loading.get(name) ?? []));
}

/** Any template may use these. */
export const COMMON_PARTIALS = ["facts", "die", "odds", "offer", "counter", "field", "portrait"];

export const PART_TEMPLATE = pathOf("part");

export async function cardTemplate(): Promise<(context: object) => string> {
  const [template] = await Promise.all([
    foundry.applications.handlebars.getTemplate(pathOf("card")),
    loadPartials(COMMON_PARTIALS),
  ]);
  return template;
}
