import { posix } from "node:path";
import { escapeHTML } from "../common/objects.ts";
import { isGM, type Member } from "../common/permissions.ts";
import type { Boot, Manifest } from "../common/protocol.ts";

const page = (system: Manifest, head: string, body: string) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(system.title)} preview</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="host/main.css">
${head}
</head>
${body}
</html>`;

const scriptJSON = (value: unknown) => JSON.stringify(value).replaceAll("<", "\\u003c");

export function gamePage(boot: Boot): string {
  const { system } = boot;
  const route = (path: string) => posix.join("systems", system.id, path);
  const styles = (system.styles ?? []).map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url(${scriptJSON(route(src))})${layer ? ` layer(${escapeHTML(layer)})` : ""};`;
  });
  const head = `<style>${styles.join("\n")}</style>
<script type="application/json" id="boot">${scriptJSON(boot)}</script>
<script type="module" src="host/client.js"></script>
${(system.esmodules ?? []).map((path) => `<script type="module" src="${escapeHTML(route(path))}"></script>`).join("\n")}`;
  return page(system, head, `<body class="vtt game system-${escapeHTML(system.id)}"></body>`);
}

export function joinPage(system: Manifest, users: Member[]): string {
  const title = escapeHTML(system.title);
  const links = users.map(
    (user) => `<li><a href="game?user=${encodeURIComponent(user.name)}">
<strong>${escapeHTML(user.name)}</strong> <span>${isGM(user) ? "Gamemaster" : "Player"}</span></a></li>`,
  );
  const body = `<body class="theme-dark"><main id="join"><h1>${title}</h1>
<p>Choose a seat. Playing alone? Take the first. Each browser tab can be a different user.</p>
<ul>${links.join("")}</ul>
<p class="hint">This is a preview, not Foundry Virtual Tabletop. Running here does not show that ${title} runs in Foundry.</p>
</main></body>`;
  return page(system, "", body);
}
