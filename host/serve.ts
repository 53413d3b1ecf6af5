import { DEFAULT_CORE, startHost, type Host, type HostOptions } from "./server.ts";

/** Runs a table for a command line: prints its address, and saves the world when the process is told to stop. */
export async function serve(options: HostOptions): Promise<Host> {
  const host = await startHost(options);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => void host.close());
  console.log(`Preview table (not Foundry), imitating v${options.core ?? DEFAULT_CORE}: ${host.url}/`);
  return host;
}
