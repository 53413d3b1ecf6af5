// self-check/, bundled into one script macro. It is not minified, so that a GM can read what it will do.
import { join } from "node:path";
import { iconPath, TABLE_ICON } from "../../src/kernel/model.ts";
import { root } from "../sources.ts";
import { idFor, type PackDocument, packDocument } from "./document.ts";

async function script(): Promise<string> {
  const { build } = await import("vite");
  const lib = { entry: join(root, "self-check/main.ts"), name: "selfCheck", formats: ["iife" as const] };
  const options = { lib, write: false, minify: false, target: "es2024" };
  const [bundle] = [await build({ root, configFile: false, logLevel: "warn", build: options })].flat();
  if (!bundle || !("output" in bundle)) throw new Error("The self-check was not bundled.");
  return `${bundle.output[0].code}\nreturn selfCheck.run();`;
}

export const selfCheckPack = {
  type: "Macro",
  name: "self-check",
  label: "Waymark: Self-check",
  ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" },
  documents: async (): Promise<PackDocument[]> => [
    packDocument("macros", "self-check", {
      name: "Waymark self-check",
      type: "script",
      scope: "global",
      // A macro must name an author, though no world has this one.
      author: idFor("self-check.author"),
      img: iconPath(TABLE_ICON),
      command: await script(),
    }),
  ],
};
