import type { Data } from "../../common/objects.ts";
import { CONFIG, type Enricher } from "../config.ts";
import { fromUuid } from "../documents/uuid.ts";
import { h, icon } from "../dom.ts";

const CORE_ENRICHERS: Enricher[] = [
  {
    pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:{([^}]+)})?/g,
    async enricher([, uuid = "", label], { relativeTo }) {
      const base = relativeTo as { uuid: string } | undefined;
      // `.ID` names a sibling of the document that the text belongs to.
      const target = await fromUuid(uuid.startsWith(".") && base ? base.uuid.replace(/\.\w+$/, uuid) : uuid);
      const link = target && {
        "data-link": true,
        "data-uuid": target.uuid,
        "data-type": target.documentName,
        draggable: "true",
        href: "#",
      };
      return h(
        "a",
        { class: `content-link${target ? "" : " broken"}`, ...link },
        icon(target ? "file-lines" : "link-slash"),
        label ?? target?.name ?? uuid,
      );
    },
  },
  {
    pattern: /\[\[(\/[a-z]+) (.+?)\]\](?:{([^}]+)})?/g,
    enricher: ([, command, formula, label]) =>
      h(
        "a",
        { class: "inline-roll roll", href: "#", "data-command": command, "data-formula": formula },
        icon("dice-d20"),
        label ?? formula,
      ),
  },
];

function textNodes(root: HTMLElement): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const found: Text[] = [];
  while (walker.nextNode()) found.push(walker.currentNode as Text);
  return found;
}

async function applyEnricher(root: HTMLElement, config: Enricher, options: Data) {
  for (const node of textNodes(root)) {
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      const element = await config.enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(
        config.id && config.onRender ? h("enriched-content" as "span", { enricher: config.id }, element) : element,
      );
    }
  }
}

export class EnrichedContentElement extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export class TextEditor {
  static get implementation() {
    return TextEditor;
  }

  static async enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
    const root = h("div", { html: content ?? "" });
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    const [links, rolls] = CORE_ENRICHERS;
    const enrichers = [
      options.documents !== false && links,
      ...CONFIG.TextEditor.enrichers,
      options.rolls !== false && rolls,
    ];
    for (const enricher of enrichers) if (enricher) await applyEnricher(root, enricher, options);
    return root.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return { ...(JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data) };
    } catch {
      return {};
    }
  }
}
