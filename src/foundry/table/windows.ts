// The table's windows, which load together when the first is opened.
import { addTemplates } from "../ui/templates.ts";

export { spec as oracles } from "./oracles-window.ts";
export { spec as requests } from "./requests-window.ts";
export { spec as safety } from "./safety-window.ts";
export { spec as welcome } from "./welcome-window.ts";

addTemplates(import.meta.glob("/templates/table/*.hbs", { eager: true }));
