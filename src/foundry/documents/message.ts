import { drawCard } from "../ui/card.ts";

export class WaymarkMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions) {
    const element = await super.renderHTML(options);
    await drawCard(this, element);
    return element;
  }
}
