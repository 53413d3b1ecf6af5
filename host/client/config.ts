import type { Data } from "../common/objects.ts";
import { DOCUMENT_TYPES } from "../common/protocol.ts";
import type { TypeDataModel } from "./data/data-model.ts";
import type { Roll } from "./dice/roll.ts";
import type { RollTerm } from "./dice/terms.ts";
import type { Document } from "./documents/document.ts";
import { isV14 } from "./boot.ts";
import { strict } from "./strict.ts";

interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

export type Audience = "public" | "gm" | "blind" | "self";

/** This core's chat modes, with who each one reaches. */
export const CHAT_MODES: Record<string, { label: string; audience: Audience }> = {
  [isV14 ? "public" : "publicroll"]: { label: "Public", audience: "public" },
  [isV14 ? "gm" : "gmroll"]: { label: "Private to GM", audience: "gm" },
  [isV14 ? "blind" : "blindroll"]: { label: "Blind to GM", audience: "blind" },
  [isV14 ? "self" : "selfroll"]: { label: "Self only", audience: "self" },
  ...(isV14 && { ic: { label: "In character", audience: "public" } }),
};

/** The name of both the core setting and the creation option that hold the mode. */
export const MODE_KEY = isV14 ? "messageMode" : "rollMode";

const modes = Object.fromEntries(Object.entries(CHAT_MODES).map(([mode, { label }]) => [mode, { label }]));
const extras: Record<string, Data> = {
  Actor: { trackableAttributes: {} },
  Combat: { initiative: { formula: null, decimals: 2 } },
  ChatMessage: isV14 ? { modes } : {},
};

const documentConfigs = Object.keys(DOCUMENT_TYPES).map((name) => {
  const config = { documentClass: undefined, dataModels: {}, typeLabels: {}, typeIcons: {}, ...extras[name] };
  return [name, strict(`CONFIG.${name}`, config)];
});

export const CONFIG = strict("CONFIG", {
  ...(Object.fromEntries(documentConfigs) as { Combat: { initiative: { formula: string | null } } }),
  Dice: strict("CONFIG.Dice", {
    rolls: [] as (typeof Roll)[],
    terms: {} as Record<string, new (data: Data) => RollTerm>,
    termTypes: {} as Record<string, new (data: Data) => RollTerm>,
    randomUniform: () => Math.random(),
    ...(!isV14 && { rollModes: modes }),
  }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  queries: {} as Record<string, (data: unknown, options: Data) => unknown>,
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
  debug: { hooks: false },
});

export const documentConfig = (name: string) => (CONFIG as unknown as Data)[name] as DocumentConfig;
export const getDocumentClass = (name: string) => documentConfig(name).documentClass;
