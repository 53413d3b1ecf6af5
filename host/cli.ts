import { parseArgs } from "node:util";
import { messageOf } from "./common/objects.ts";
import { serve } from "./serve.ts";

const USAGE =
  "Usage: npm run host -- --world DIR [--port N] [--core 13|14] [--system DIR] [--prefix /vtt] [--latency MS]";

try {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "30000" },
      world: { type: "string" },
      core: { type: "string", default: "14" },
      system: { type: "string" },
      prefix: { type: "string" },
      latency: { type: "string", default: "0" },
    },
  });
  const { world, port, core, latency } = values;
  if (!world) throw new Error("Name the folder to keep the world in, with --world.");
  await serve({ ...values, world, port: Number(port), core: Number(core), latency: Number(latency) });
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 1;
}
