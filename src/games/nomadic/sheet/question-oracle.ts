import type { Part } from "../../../foundry/ui/spec.ts";
import { questionLadder } from "./ladders.ts";

export default {
  template: "nomadic/oracles",
  view: ({ tables, local: { question } }) => ({
    ladders: [questionLadder(tables, typeof question === "string" ? question : "")],
  }),
} satisfies Part;
