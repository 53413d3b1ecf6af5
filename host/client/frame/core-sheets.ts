import { getProperty, type Data } from "../../common/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { registerSheet } from "../applications/sheet-registry.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { Macro } from "../documents/macro.ts";
import { JournalEntry, type JournalEntryPage } from "../documents/records.ts";
import { RollTable, type TableResult } from "../documents/roll-table.ts";
import { Scene, type TokenDocument } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { formGroup, h, iconButton, type Child } from "../dom.ts";
import { game } from "../game.ts";
import { attempt } from "./attempt.ts";
import { addToCombat, placeToken } from "./tokens.ts";
import { acceptDrops, command, entryList, refill, show, type Entry } from "./widgets.ts";

abstract class CoreSheet<Doc extends Document> extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["frame-window"],
    window: { resizable: true },
    position: { width: 560 },
  };

  abstract draw(document: Doc): Child | Promise<Child>;

  override async _renderHTML() {
    return this.draw(this.document as Doc);
  }

  override _replaceHTML(result: unknown, content: HTMLElement) {
    refill(content, result as Child);
  }

  /** These sheets leave out what a reader may not use, so nothing is left to disable. */
  override _toggleDisabled() {}

  editButton(document: Document, fields: Record<string, string>, longField: [label: string, path: string]) {
    return (
      this.isEditable &&
      iconButton(`Edit ${document.name}`, "pen", () => attempt(() => edit(document, fields, longField)))
    );
  }
}

/** Edits some fields of a document in a dialog. `fields` gives each path's label. */
async function edit(document: Document, fields: Record<string, string>, [label, path]: [string, string]) {
  const stored = (at: string) => `${(getProperty(document._source, at) as string | undefined) ?? ""}`;
  const content = h(
    "div",
    {},
    Object.entries(fields).map(([name, text]) =>
      formGroup(text, h("input", { type: "text", name, value: stored(name) })),
    ),
    h("label", {}, label, h("textarea", { name: path, rows: 10 }, stored(path))),
  );
  const answer = await DialogV2.input({
    window: { title: `Edit ${document.name}` },
    position: { width: 520 },
    content,
    ok: { label: "Save" },
  });
  if (answer) await document.update(answer);
}

const prose = async (html: string | undefined, relativeTo: Document) =>
  h("div", { class: "prose", html: await TextEditor.enrichHTML(html, { relativeTo, secrets: relativeTo.isOwner }) });

const toolbar = (...controls: Child[]) => h("div", { class: "toolbar" }, controls);
const scroller = (...children: Child[]) => h("div", { class: "panel-body", tabindex: 0 }, children);

class JournalEntrySheet extends CoreSheet<JournalEntry> {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-sheet"], position: { width: 660, height: 620 } };

  async #page(page: JournalEntryPage) {
    return h(
      "article",
      { class: "journal-entry-page", "data-page-id": page.id },
      toolbar(h("h2", {}, page.name), this.editButton(page, { name: "Name" }, ["Text, as HTML", "text.content"])),
      await prose(page.text.content, page),
    );
  }

  async draw(entry: JournalEntry) {
    const pages = entry.pages
      .filter((page) => page.testUserPermission(game.user, "OBSERVER"))
      .sort((a, b) => a.sort - b.sort);
    const add = () =>
      entry.createEmbeddedDocuments("JournalEntryPage", [{ name: "New page", sort: (pages.at(-1)?.sort ?? 0) + 1 }]);
    return [
      scroller(await Promise.all(pages.map((page) => this.#page(page)))),
      this.isEditable && command("Add page", "plus", add),
    ];
  }
}

class RollTableSheet extends CoreSheet<RollTable> {
  async #row(result: TableResult) {
    const fields = { name: "Name", "range.0": "From", "range.1": "To" };
    const remove = iconButton(`Delete ${result.name}`, "trash", () => attempt(() => result.delete()));
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, [...new Set(result.range)].join("–")),
      h("td", { html: await result.getHTML() }),
      this.isEditable && h("td", {}, toolbar(this.editButton(result, fields, ["Description", "description"]), remove)),
    );
  }

  async draw(table: RollTable) {
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    const next = (results.at(-1)?.range[1] ?? 0) + 1;
    const add = () => table.createEmbeddedDocuments("TableResult", [{ name: "New result", range: [next, next] }]);
    return [
      toolbar(
        h("h2", {}, table.name),
        h("span", {}, table.formula),
        this.editButton(table, { name: "Name", formula: "Formula" }, ["Description", "description"]),
      ),
      scroller(
        await prose(table.description, table),
        h("table", {}, h("tbody", {}, await Promise.all(results.map((result) => this.#row(result))))),
      ),
      toolbar(
        command("Draw result", "dice-d20", () => table.draw()),
        this.isEditable && command("Add result", "plus", add),
      ),
    ];
  }
}

class MacroConfig extends CoreSheet<Macro> {
  draw(macro: Macro) {
    const disabled = !this.isEditable;
    const execute = async () => {
      await this.submit();
      await macro.execute();
    };
    return [
      formGroup("Name", h("input", { type: "text", name: "name", value: macro.name, disabled })),
      h(
        "textarea",
        { name: "command", rows: 12, "aria-label": "Command", spellcheck: "false", disabled },
        macro.command,
      ),
      toolbar(!disabled && command("Save", "floppy-disk", () => this.submit()), command("Execute", "play", execute)),
    ];
  }
}

const tokenEntry = (token: TokenDocument): Entry => ({
  id: token.id,
  name: token.name,
  img: token.actor?.img,
  detail: token.actorLink ? "Linked to its actor" : "A copy of its own",
  open: () => show(token.actor?.sheet),
  commands: game.user.isGM
    ? () => [
        ["Add to combat", () => addToCombat(token)],
        ["Delete", () => token.delete()],
      ]
    : undefined,
});

class SceneSheet extends CoreSheet<Scene> {
  draw(scene: Scene) {
    const place = async ({ uuid }: Data) => {
      const actor = await fromUuid(uuid);
      if (actor instanceof Actor && !actor.pack) await placeToken(actor, { on: scene });
    };
    const hint = h("p", { class: "hint" }, "The preview has no map. Drop an actor here to place its token.");
    return [
      acceptDrops(scroller(hint, entryList(scene.tokens.map(tokenEntry), "No tokens.")), place),
      this.isEditable && !scene.active && command("Activate", "bullseye", () => scene.activate()),
    ];
  }
}

export function registerCoreSheets() {
  registerSheet(JournalEntry, "core", JournalEntrySheet);
  registerSheet(RollTable, "core", RollTableSheet);
  registerSheet(Macro, "core", MacroConfig);
  registerSheet(Scene, "core", SceneSheet);
}
