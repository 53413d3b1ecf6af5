// The one-line stat block: "Nergui (3HD SV 9 MV 8, househusband, apprentice shaman) is a ruddy, reedy fellow".
import { itemsOf } from "../../../kernel/model.ts";
import { fold, integer } from "../../../kernel/shape.ts";
import { refuse } from "../../../kernel/text.ts";
import { background, BACKGROUND_BONUS, GEAR_LEVELS, type GearLevel, MAX_BONUS, MAX_LEVEL } from "./models.ts";
import { levelOf, RATES, type Scout } from "./state.ts";

export interface StatBlock {
  name: string;
  level: number;
  gear: GearLevel;
  backgrounds: { name: string; bonus: number }[];
  description: string;
}

function lineOf({ name, level, gear, backgrounds, description }: StatBlock, rename: (name: string) => string): string {
  const { survival, movement } = RATES[gear];
  const parts = backgrounds.map(
    (each) => rename(each.name) + (each.bonus === BACKGROUND_BONUS ? "" : ` +${each.bonus}`),
  );
  return `${name} (${[`${level}HD SV ${survival} MV ${movement}`, ...parts].join(", ")}) ${description}`.trim();
}

export function writeStatBlock(scout: Scout, translate = (name: string) => name): string {
  const { name, system } = scout;
  const backgrounds = itemsOf(scout, background).map(([, item]) => ({ name: item.name, bonus: item.system.bonus }));
  return lineOf({ name, level: levelOf(system), gear: system.gear, backgrounds, description: "" }, translate);
}

// Fractions and negative numbers are caught whole, so that they are refused rather than misread.
const NUMBER = String.raw`(?:(?<![\p{L}\d])-)?\d+(?:[./]\d+)?`;
const LABEL = "HD|SV|MV";
const STAT = new RegExp(
  String.raw`(${NUMBER})[ -]?(${LABEL})(?=${LABEL}|\P{L}|$)|(?<=${LABEL}|\P{L}|^)(${LABEL})(?:-| ?[:=]? ?\+?)(${NUMBER})`,
  "giu",
);

const trimmed = (words: string) => words.replace(/^[\s,;:.|•>#–—-]+|[\s,;:|–—-]+$/g, "");

/** Line breaks, spreadsheet cells, full-width signs, and the marks that chats and lists put around a line. */
const plain = (line: string) =>
  line
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[*`\u200b]|\b_+|_+\b/g, "")
    .replace(/\t|、|(?<=\s)[·•]|[·•](?=\s)/g, ", ")
    .replace(/\s+/g, " ")
    .replace(/^[\s>•,|-]*(?:(?:example|name) ?:|\d+[.)] )? ?/i, "")
    .replace(/^["“„«]([^"“”»]*)["“”»]\W*$/, "$1");

/** The name, the part with the numbers and backgrounds, and the description. */
function split(line: string, firstStat: number): string[] {
  const opened: number[] = [];
  for (const { 0: bracket, index } of line.matchAll(/[()[\]]/g)) {
    if ("([".includes(bracket)) opened.push(index);
    else {
      const start = opened.pop() ?? firstStat;
      if (start <= firstStat && index > firstStat)
        return [line.slice(0, start), line.slice(start, index), line.slice(index + 1)];
    }
  }
  // With no closing bracket, the description starts where a sentence would.
  const start = opened.findLast((index) => index < firstStat) ?? firstStat;
  const [inside = "", description = ""] = line
    .slice(start)
    .split(/(?: is |(?<!\d)(?:\.| [–—-]) )(?!.*[SM]V\W*\d)(.*)/i);
  return [line.slice(0, start), inside, description];
}

function statsIn(words: string): Map<string, string> {
  const stats = new Map<string, string>();
  for (const [, before, labelAfter, labelBefore, after] of words.matchAll(STAT)) {
    const label = (labelAfter ?? labelBefore ?? "").toUpperCase();
    if (stats.has(label)) refuse("sojourners.refuse.statTwice", { stat: label });
    stats.set(label, before ?? after ?? "");
  }
  return stats;
}

function readBackground(words: string) {
  const [, name = words, bonus = BACKGROUND_BONUS] = /^(.+?)[ :]*[([]? ?\+ ?(\d+) ?[)\]]?$/.exec(words) ?? [];
  if (/^\+?\d|^hp\b|^(?:hp|ac|lvl?|level|hardiness)\W*\d/i.test(name))
    refuse("sojourners.refuse.notBackground", { words });
  return {
    name: name.toLowerCase(),
    bonus: integer(BACKGROUND_BONUS, MAX_BONUS).parse(bonus, [background.type, "bonus"]),
  };
}

export function readStatBlock(pasted: string): StatBlock {
  const line = plain(pasted);
  const firstStat = line.search(STAT);
  if (firstStat < 0) refuse("sojourners.refuse.noStats");
  const stats = statsIn(line);
  const stat = (label: string) => stats.get(label) ?? refuse("sojourners.refuse.statMissing", { stat: label });
  const level = integer(1, MAX_LEVEL).parse(stat("HD"), ["sojourners.paste", "hd"]);
  const [survival, movement] = [Number(stat("SV")), Number(stat("MV"))];
  const gear =
    GEAR_LEVELS.find((each) => RATES[each].survival === survival && RATES[each].movement === movement) ??
    refuse("sojourners.refuse.noGear", { survival: stat("SV"), movement: stat("MV") });

  const [name = "", inside = "", description = ""] = split(line, firstStat);
  const backgrounds = inside
    .replace(/^[([]/, "")
    .replace(STAT, ",")
    .replace(/,['"’”′″]+(?=[ ,;]|$)/g, ",")
    .split(/[,;|/](?![^(]*\))/)
    .map((words) => trimmed(words).replace(/^(?:(?:and|&) |backgrounds? ?: ?)|\.$/gi, ""))
    .filter((words) => /[\p{L}\d]/u.test(words))
    .map(readBackground);
  const twice = backgrounds.find(
    (each, i) => backgrounds.findIndex((other) => fold(other.name) === fold(each.name)) < i,
  );
  if (twice) refuse("sojourners.refuse.statTwice", { stat: twice.name });
  return {
    name: trimmed(name),
    level,
    gear,
    backgrounds,
    description: trimmed(description).replace(/^(?:is |description ?: ?)/i, ""),
  };
}

export function renameBackgrounds(pasted: string, rename: (name: string) => string): string {
  const block = readStatBlock(pasted);
  return block.backgrounds.some(({ name }) => fold(rename(name)) !== fold(name)) ? lineOf(block, rename) : pasted;
}
