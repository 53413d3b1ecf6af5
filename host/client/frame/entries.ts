import { LEVELS } from "../../common/permissions.ts";
import { DialogV2 } from "../applications/dialog.ts";
import type { Actor } from "../documents/actor.ts";
import { typeLabel } from "../documents/dialogs.ts";
import type { Document } from "../documents/document.ts";
import type { Macro } from "../documents/macro.ts";
import type { RollTable } from "../documents/roll-table.ts";
import { formGroup, h, select } from "../dom.ts";
import { game } from "../game.ts";
import { attempt } from "./attempt.ts";
import { addToCombat, placeToken } from "./tokens.ts";
import { show, type Command, type Entry } from "./widgets.ts";

const LEVEL_LABELS = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };

async function configureOwnership(document: Document) {
  const current = document._source.ownership as Record<string, number>;
  const levels = (name: string, choices: Record<string, string>) =>
    select(choices, current[name] ?? LEVELS.INHERIT, { name, "data-dtype": "Number" });
  const content = h(
    "div",
    {},
    formGroup("All players", levels("default", LEVEL_LABELS)),
    game.users.players.map(({ id, name }) =>
      formGroup(name, levels(id, { ...LEVEL_LABELS, [LEVELS.INHERIT]: "Same as all players" })),
    ),
  );
  const answer = await DialogV2.input({
    window: { title: `Ownership: ${document.name}` },
    content,
    ok: { label: "Save" },
  });
  if (!answer) return;
  const ownership = Object.fromEntries(
    Object.entries({ ...current, ...answer }).filter(([, level]) => level !== LEVELS.INHERIT),
  );
  await document.update({ ownership }, { diff: false, recursive: false });
}

function chooseImport(document: Document) {
  const onchange = () => attempt(async () => document.importFromJSON((await input.files?.[0]?.text()) ?? ""));
  const input: HTMLInputElement = h("input", { type: "file", accept: ".json", onchange });
  input.click();
}

function ownCommands(document: Document): Command[] {
  const { isGM } = game.user;
  const actor = document as Actor;
  switch (document.documentName) {
    case "Actor":
      return [
        actor.isOwner && ["Play as this character", () => game.user.update({ character: actor.id })],
        isGM && ["Place a token", () => placeToken(actor)],
        isGM && ["Add to combat", async () => addToCombat(await placeToken(actor, { reuse: true }))],
      ];
    case "RollTable":
      return [["Draw a result", () => (document as RollTable).draw()]];
    case "Macro":
      return [
        ["Execute", () => (document as Macro).execute()],
        ["Add to hotbar", () => game.user.assignHotbarMacro(document)],
      ];
    default:
      return [];
  }
}

export function entryOf(document: Document): Entry {
  const { id, name, img, type, documentName } = document;
  const mayCreate = (document.constructor as typeof Document).canUserCreate(game.user);
  return {
    id,
    name,
    img,
    detail: document.system === undefined ? undefined : typeLabel(documentName, type),
    dragData: document.toDragData(),
    open: () => show(document.sheet),
    commands: () => [
      ["Open", () => show(document.sheet)],
      ...ownCommands(document),
      game.user.isGM && ["Configure ownership", () => configureOwnership(document)],
      mayCreate && ["Duplicate", () => document.clone({ name: `${name} (Copy)` }, { save: true })],
      document.isOwner && ["Export data", () => document.exportToJSON()],
      document.isOwner && ["Import data", () => chooseImport(document)],
      document.isOwner && ["Delete", () => document.deleteDialog()],
    ],
  };
}
