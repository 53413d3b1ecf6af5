// Items store the pack's English names. Rules must agree on every client, so they accept every language's at once.
import de from "../../../../lang/nuradan/de.packs.json" with { type: "json" };
import es from "../../../../lang/nuradan/es.packs.json" with { type: "json" };
import fr from "../../../../lang/nuradan/fr.packs.json" with { type: "json" };
import it from "../../../../lang/nuradan/it.packs.json" with { type: "json" };
import { fold, own } from "../../../kernel/shape.ts";

const TRANSLATIONS: Record<string, string>[] = [de, es, fr, it];

/** The first thing that has this name, or else the first that is translated so. */
export const findNamed = <T>(things: T[], nameOf: (thing: T) => string, word: string) =>
  things.find((thing) => fold(nameOf(thing)) === fold(word)) ??
  things.find((thing) => TRANSLATIONS.some((names) => fold(own(names, nameOf(thing)) ?? nameOf(thing)) === fold(word)));
