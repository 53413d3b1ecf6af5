import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { WebSocketServer } from "ws";
import type { Core } from "./common/protocol.ts";
import { clientBundle } from "./server/bundle.ts";
import { Hub, type LoggedRequest, type RequestMatch } from "./server/hub.ts";
import { addressOf, isOwnOrigin, routes } from "./server/routes.ts";
import { loadSystem } from "./server/system.ts";
import { World } from "./server/world.ts";

export const DEFAULT_CORE = 14;

export interface HostOptions {
  /** 0 takes any free port. */
  port?: number;
  world: string;
  core?: number;
  system?: string;
  prefix?: string;
  /** The round trip of each socket request, in milliseconds. */
  latency?: number;
}

export interface Host {
  url: string;
  /** The latest socket requests. Clear it with `requests.length = 0`. */
  requests: LoggedRequest[];
  setLatency(ms: number): void;
  failNext(match?: RequestMatch): void;
  disconnect(userName: string): void;
  close(): Promise<void>;
}

function checkedLatency(ms: number): number {
  if (!(ms >= 0 && ms <= 60_000)) throw new Error("The latency must be from 0 to 60000 milliseconds.");
  return ms;
}

export async function startHost(options: HostOptions): Promise<Host> {
  const { port = 0, core = DEFAULT_CORE, latency = 0 } = options;
  const prefix = `/${options.prefix ?? ""}`.replace(/\/+/g, "/").replace(/\/$/, "");
  if (core !== 13 && core !== 14) throw new Error("The core must be 13 or 14.");
  if (!Number.isInteger(port) || port < 0 || port > 65_535) throw new Error("The port must be from 0 to 65535.");
  if (!/^(\/[\w-]+)*$/.test(prefix)) throw new Error("The prefix must be a plain path, such as /vtt.");

  const [system, bundle] = await Promise.all([loadSystem(resolve(options.system ?? "dist")), clientBundle()]);
  const world = new World(resolve(options.world));
  const hub = new Hub(world, system);
  hub.latency = checkedLatency(latency);

  const server = createServer(routes(hub, system, bundle, core satisfies Core, prefix));
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const address = addressOf(request);
    const user = hub.users.find(({ _id }) => _id === address?.searchParams.get("user"));
    if (user && isOwnOrigin(request) && address?.pathname === `${prefix}/socket`) {
      sockets.handleUpgrade(request, socket, head, (opened) => hub.join(opened, user._id));
    } else socket.on("error", () => socket.destroy()).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    requests: hub.requests,
    setLatency: (ms) => void (hub.latency = checkedLatency(ms)),
    failNext: (match = {}) => void hub.failures.push(match),
    disconnect: (userName) => hub.disconnect(userName),
    async close() {
      const closed = new Promise((done) => server.close(done));
      hub.close();
      server.closeAllConnections();
      world.save();
      await closed;
    },
  };
}
