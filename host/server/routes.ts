import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import sirv from "sirv";
import type { Core } from "../common/protocol.ts";
import type { Hub } from "./hub.ts";
import { gamePage, joinPage } from "./pages.ts";
import type { System } from "./system.ts";

// Foundry's icons are not ours to ship, so one drawing stands in for them all.
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><path fill="#39404e" d="M0 0h64v64H0z"/><path fill="none" stroke="#c9cfdb" stroke-width="2.5" stroke-linejoin="round" d="m32 11 18 10.5v21L32 53 14 42.5v-21zm0 10 11 18H21z"/></svg>`;

export const addressOf = (request: IncomingMessage) => URL.parse(`http://localhost${request.url}`);

/** False for a page of another origin, and for a DNS name that someone has pointed at this machine. */
export function isOwnOrigin({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function send(response: ServerResponse, status: number, type: string, body: string) {
  response.writeHead(status, { "content-type": `${type}; charset=utf-8` }).end(body);
}

export function routes(hub: Hub, system: System, bundle: string, core: Core, prefix: string): RequestListener {
  const { manifest } = system;
  const folders = Object.entries({ "/host": bundle, [`/systems/${manifest.id}`]: system.directory }).map(
    ([route, directory]) => ({ route, serve: sirv(directory, { dev: true, etag: true, extensions: [] }) }),
  );
  return (request, response) => {
    const address = addressOf(request);
    if (!address || !isOwnOrigin(request)) return send(response, 403, "text/plain", "Forbidden");
    const { pathname, searchParams } = address;
    if (prefix && (pathname === "/" || pathname === prefix)) {
      return void response.writeHead(302, { location: `${prefix}/` }).end();
    }
    const path = pathname.startsWith(`${prefix}/`) ? pathname.slice(prefix.length) : "";
    const user = hub.userNamed(searchParams.get("user"));
    if (path === "/game" && user) {
      return send(response, 200, "text/html", gamePage({ core, prefix, user: user._id, system: manifest }));
    }
    if (["/", "/join", "/game"].includes(path)) return send(response, 200, "text/html", joinPage(manifest, hub.users));
    if (path.startsWith("/icons/")) return send(response, 200, "image/svg+xml", ICON);
    const folder = folders.find(({ route }) => path.startsWith(`${route}/`));
    if (!folder) return send(response, 404, "text/plain", "Not found");
    request.url = path.slice(folder.route.length);
    folder.serve(request, response);
  };
}
