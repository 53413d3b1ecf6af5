import Handlebars from "handlebars/dist/handlebars.js";
import type { Data } from "../../common/objects.ts";
import { request } from "../socket.ts";

export { Handlebars };

/** A loaded template is also a partial, under its id. */
export async function getTemplate(path: string, id = path): Promise<HandlebarsTemplateDelegate> {
  if (!(id in Handlebars.partials)) {
    const source = await request<string>({ action: "template", path });
    if (!(id in Handlebars.partials)) Handlebars.registerPartial(id, Handlebars.compile(source));
  }
  return Handlebars.partials[id] as HandlebarsTemplateDelegate;
}

export function loadTemplates(paths: string[] | Record<string, string>) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: Data = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
