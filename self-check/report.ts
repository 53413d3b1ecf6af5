import { othersOnline } from "./core.ts";
import type { Result } from "./run.ts";

const STATUSES = ["FAILED", "skipped", "passed"] as const;

export function report(results: Result[]): string {
  const withStatus = (status: Result["status"]) => results.filter((result) => result.status === status);
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Waymark self-check: ${STATUSES.map((status) => `${withStatus(status).length} ${status.toLowerCase()}`).join(", ")}`,
    `Waymark ${game.system.version}, Foundry ${game.version}, language ${game.i18n.lang}`,
    `Browser: ${navigator.userAgent}`,
    `Modules: ${modules.join(", ") || "none"}`,
    `Other users online: ${othersOnline().length}`,
    "",
    ...STATUSES.flatMap(withStatus).map(({ status, name, detail }) =>
      [`${status.padEnd(8)}${name}`, detail].filter(Boolean).join("\n        "),
    ),
  ].join("\n");
}

export function show(text: string): Promise<unknown> {
  console.log(text);
  return foundry.applications.api.DialogV2.prompt({
    window: { title: "Waymark self-check" },
    position: { width: 760 },
    content: `<textarea readonly rows="24" aria-label="Report">${foundry.utils.escapeHTML(text)}</textarea>`,
    ok: { label: "Copy", icon: "fa-solid fa-copy", callback: () => game.clipboard.copyPlainText(text) },
    rejectClose: false,
  });
}
