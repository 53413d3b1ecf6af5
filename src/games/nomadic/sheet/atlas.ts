import { svgAddress } from "../../../foundry/ui/helpers.ts";
import { row } from "../../../kernel/facts.ts";
import { tableOdds } from "../../../kernel/tables.ts";
import { content, t } from "../../../kernel/text.ts";
import { planetPortrait } from "../portrait.ts";
import { systemName } from "../rules/choice.ts";
import type { Planet } from "../rules/models.ts";
import { hasLife, looksOf, SCANNER_NAMES } from "../rules/scan-lines.ts";
import { canScavenge, planetsOf, resourcesIn, scanFacts } from "../rules/scan.ts";
import { mergeOdds } from "../../../kernel/odds.ts";
import type { NomadView } from "./view.ts";

const portrait = (id: string, planet: Planet) => svgAddress(planetPortrait(looksOf(id, planet)));

export function scanner({ self, local, tables }: NomadView) {
  if (self.system.abandoned) return false;
  const odds = tableOdds(tables["nomadic.planet"], ({ value }) => (value === "life" ? "good" : "bad"));
  const labels = { good: t("nomadic.scan.life"), bad: t("nomadic.scan.lifeless") };
  return { planetName: local.planetName, odds: mergeOdds(odds, labels), scanners: SCANNER_NAMES };
}

export function planetPage({ self: { system }, local, tables }: NomadView) {
  const planets = planetsOf(system);
  const [id, planet] = planets.find(([key]) => key === local.planet) ?? planets[0] ?? [];
  if (!id || !planet) return { empty: true };
  const label = (line: string) => content(tables[`nomadic.${line}`]?.label ?? line);
  const finds = tableOdds(tables["nomadic.resources"], (found) => (resourcesIn(found) ? "good" : "bad"));
  return {
    ...planet,
    id,
    system: systemName(planet.jumps, planet.systemName),
    src: portrait(id, planet),
    facts: scanFacts(id, planet, (line) => row(label(line), content(planet.lines[line]?.name ?? ""))),
    canScavenge: canScavenge(system, planet),
    odds: mergeOdds(finds, { good: t("nomadic.leave.something"), bad: t("nomadic.leave.nothing") }),
  };
}

export function planetList({ self, local }: NomadView) {
  const planets = planetsOf(self.system);
  const open = planets.some(([id]) => id === local.planet) ? local.planet : planets[0]?.[0];
  return (
    planets.length > 0 && {
      planets: planets.slice(0, local.planetsShown).map(([id, planet]) => ({
        key: id,
        name: planet.name,
        kind: content((hasLife(planet) ? planet.lines.biome : planet.lines.planet)?.name ?? ""),
        src: portrait(id, planet),
        open: id === open,
      })),
      more: planets.length > local.planetsShown && local.planetsShown + 60,
    }
  );
}
