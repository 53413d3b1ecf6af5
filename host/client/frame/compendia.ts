import type { Data } from "../../common/objects.ts";
import type { Source } from "../../common/protocol.ts";
import { ApplicationV2, instances } from "../applications/application.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { labelOf } from "../documents/dialogs.ts";
import type { RollTable } from "../documents/roll-table.ts";
import { h } from "../dom.ts";
import { game, worldCollection } from "../game.ts";
import { entryList, refill, show, type Entry } from "./widgets.ts";

function packEntry(pack: CompendiumCollection, { _id: id, name, img }: Source): Entry {
  const type = pack.documentName;
  const open = async () => show((await pack.getDocument(id))?.sheet);
  const importEntry = () => worldCollection(type).importFromCompendium(pack, id, {}, { renderSheet: true });
  return {
    id,
    name: name as string,
    img: img as string | undefined,
    open,
    dragData: { type, uuid: pack.getUuid(id) },
    commands: () => [
      ["Open", open],
      type === "RollTable" && ["Draw a result", async () => ((await pack.getDocument(id)) as RollTable).draw()],
      pack.documentClass.canUserCreate(game.user) && ["Import", importEntry],
    ],
  };
}

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["frame-window"],
    window: { resizable: true },
    position: { width: 360, height: 520 },
  };

  override async _renderHTML() {
    const pack = this.options.collection as CompendiumCollection;
    const entries = pack.index.map((source) => packEntry(pack, source)).sort((a, b) => a.name.localeCompare(b.name));
    const list = h("div", { class: "panel-body" });
    const filter = () => {
      const wanted = search.value.trim().toLowerCase();
      refill(
        list,
        entryList(
          entries.filter(({ name }) => name.toLowerCase().includes(wanted)),
          "No entries.",
        ),
      );
    };
    const search = h("input", {
      type: "search",
      "aria-label": "Search",
      placeholder: "Search",
      autofocus: true,
      oninput: filter,
    });
    filter();
    return [search, list];
  }

  override _replaceHTML(result: unknown, content: HTMLElement) {
    refill(content, result as HTMLElement[]);
  }
}

export function compendiumPanel() {
  const entries = game.packs
    .filter(({ visible }) => visible)
    .map((pack) => {
      const id = `compendium-${pack.collection.replace(".", "_")}`;
      const open = () =>
        show(instances.get(id) ?? new Compendium({ id, collection: pack, window: { title: pack.title } }));
      return {
        id: pack.collection,
        name: pack.title,
        detail: `${labelOf(pack.documentName)} · ${pack.index.size}`,
        open,
      };
    });
  return h("div", { id: "compendium", class: "panel-body" }, entryList(entries, "This system has no compendia."));
}
