import { iconPath } from "../../kernel/model.ts";
import { findModel } from "../game.ts";
import { forgetItems } from "../states.ts";
import { typesInPlay } from "../table/games-in-play.ts";

export class WaymarkItem extends Item {
  static override createDialog(...[data, options, dialog]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, options, { types: typesInPlay("Item"), ...dialog } as never) as never;
  }

  static override getDefaultArtwork(data?: Item.CreateData) {
    const model = findModel(data?.type ?? "");
    return model ? { img: iconPath(model.icon) } : super.getDefaultArtwork(data);
  }

  override prepareData() {
    if (this.parent) forgetItems(this.parent);
    super.prepareData();
  }
}
