// An installed package has no bundler, so it carries the system and the preview's page ready built.
import { clientBundle } from "../host/server/bundle.ts";

await import("./build.ts");
await clientBundle();
