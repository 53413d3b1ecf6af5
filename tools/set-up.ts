// Installs the locked libraries if they are missing or out of date. It can rely on nothing but Node.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

const cwd = join(import.meta.dirname, "..");
const changed = (file: string) => statSync(join(cwd, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts", { cwd, stdio: "inherit" });
}
