import type { Play } from "../../foundry/game.ts";
import { addTemplates } from "../../foundry/ui/templates.ts";
import { actions } from "./rules/actions.ts";
import { odds } from "./rules/odds.ts";
import { requests } from "./rules/requests.ts";
import { sheets } from "./sheet/index.ts";

addTemplates(import.meta.glob("/templates/sojourners/*.hbs", { eager: true }));

const COMMUNITY = "sojourners.reedwater";
const PARTY = ["sojourners.odval", "sojourners.tam", "sojourners.juni"];

export default {
  actions,
  odds,
  requests,
  sheets,
  start: {
    actors: [COMMUNITY, ...PARTY],
    link: (uuids) =>
      PARTY.map((key) => ({
        actor: uuids[key] ?? "",
        action: "sojourners.join",
        input: { community: uuids[COMMUNITY] },
      })),
  },
} satisfies Play;
