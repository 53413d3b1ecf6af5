import { join } from "node:path";
import { parseArgs } from "node:util";
import { install } from "./install.ts";

const USAGE = `Usage:
  waymark install [--data DIR]    Copy the system into Foundry's data folder
  waymark preview [--port N] [--world DIR] [--core 13|14]    Serve a preview table, which is not Foundry`;

const system = join(import.meta.dirname, "../../dist");

const COMMANDS: Record<string, (args: string[]) => unknown> = {
  install(args) {
    const { values } = parseArgs({ args, options: { data: { type: "string" } } });
    console.log(
      `Installed in ${install(system, values.data)}\nRestart Foundry, then create a world that uses Waymark.`,
    );
  },

  async preview(args) {
    const { values } = parseArgs({
      args,
      options: {
        port: { type: "string", default: "30100" },
        world: { type: "string", default: "waymark-preview" },
        core: { type: "string", default: "14" },
      },
    });
    const { serve } = await import("../../host/serve.ts");
    await serve({ system, world: values.world, port: Number(values.port), core: Number(values.core) });
    console.log(`Waymark has not yet been run in Foundry. This world is kept in ${values.world}.`);
    console.log("To put this build into Foundry v13 or v14, stop Foundry and run: npx waymark install");
  },

  help: () => console.log(USAGE),
};

const [name = "help", ...args] = process.argv.slice(2);
try {
  const command = [name, ...args].some((word) => word === "--help" || word === "-h") ? "help" : name;
  if (!Object.hasOwn(COMMANDS, command)) throw new Error(`There is no command "${name}".\n${USAGE}`);
  await COMMANDS[command]?.(args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
