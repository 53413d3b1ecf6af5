import { iconPath } from "../../kernel/model.ts";
import { findModel } from "../game.ts";

export class WaymarkItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData) {
    const model = findModel(data?.type ?? "");
    return model ? { img: iconPath(model.icon) } : super.getDefaultArtwork(data);
  }
}
