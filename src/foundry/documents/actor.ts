import { valueAt } from "../../kernel/changes.ts";
import { iconPath, tokenDefaults } from "../../kernel/model.ts";
import { findModel } from "../game.ts";
import { forgetItems } from "../states.ts";
import { typesInPlay } from "../table/games-in-play.ts";

export class WaymarkActor extends Actor {
  static override createDialog(...[data, options, dialog]: Parameters<typeof Actor.createDialog>) {
    return super.createDialog(data, options, { types: typesInPlay("Actor"), ...dialog } as never) as never;
  }

  static override getDefaultArtwork(data?: Actor.CreateData) {
    const model = findModel(data?.type ?? "");
    if (!model) return super.getDefaultArtwork(data);
    return { img: iconPath(model.icon), texture: { src: iconPath(model.icon) } };
  }

  override prepareData() {
    forgetItems(this);
    super.prepareData();
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    const model = findModel(this.type);
    if (!model) return;
    const defaults = foundry.utils.flattenObject({
      prototypeToken: tokenDefaults(model),
      ...(model.shared && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } }),
    });
    // An imported or duplicated actor keeps what it brings.
    const missing = Object.entries(defaults).filter(([path]) => valueAt(args[0], path.split(".")) === undefined);
    this.updateSource(Object.fromEntries(missing));
  }
}
