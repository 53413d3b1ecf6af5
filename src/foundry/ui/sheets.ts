import { content, refuse } from "../../kernel/text.ts";
import { gameOfType, loadPlay } from "../game.ts";
import { say } from "../i18n.ts";
import { screenApplication } from "./application.ts";
import type { Subject } from "./screen.ts";

type SheetDocument = Actor.Implementation | Item.Implementation;

function documentSheet(foundryClass: unknown) {
  return class WaymarkSheet extends screenApplication(foundryClass) {
    // Each field saves itself. Submitting the whole form would write over other users' edits.
    static override DEFAULT_OPTIONS = {
      form: { submitOnChange: false, closeOnSubmit: false, handler: () => {} },
    };

    declare readonly document: SheetDocument;
    declare readonly isEditable: boolean;

    override get title() {
      const { document } = this;
      return document instanceof Item ? say(content(document.name)) : document.name;
    }

    protected override _initializeApplicationOptions(given: { document: SheetDocument }) {
      const options = super._initializeApplicationOptions(given);
      const { type } = given.document;
      options.classes = [...options.classes, `wm-sheet-${type}`];
      options.position = { ...options.position, ...gameOfType(type)?.windows[type] };
      return options;
    }

    protected override async subject(): Promise<Subject> {
      const { document } = this;
      const owner = gameOfType(document.type);
      const play = await loadPlay(owner);
      const spec = play?.sheets[document.type] ?? refuse("action.unknownType", { type: document.type });
      return { spec, game: owner, play, document, isEditable: () => this.isEditable };
    }
  };
}

export class WaymarkActorSheet extends documentSheet(foundry.applications.sheets.ActorSheetV2) {
  protected async _onDropItem(event: DragEvent, item: Item.Implementation) {
    await this.screen?.dropItem(event, item);
    return null;
  }

  protected async _onDropActor(_event: DragEvent, actor: Actor.Implementation) {
    await this.screen?.dropActor(actor);
    return null;
  }
}

export class WaymarkItemSheet extends documentSheet(foundry.applications.sheets.ItemSheetV2) {}
