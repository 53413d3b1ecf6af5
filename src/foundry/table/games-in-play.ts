import { defineSetting, type Model } from "../../kernel/model.ts";
import { list, record, reference } from "../../kernel/shape.ts";
import { games } from "../game.ts";
import { readSetting } from "../settings.ts";

/** Empty until the GM has chosen, and until then every game is in play. */
export const chosenGames = defineSetting("games", record({ ids: list(reference, 100) }));

export function gamesInPlay() {
  const { ids } = readSetting(chosenGames);
  return games.filter(({ id }) => !ids.length || ids.includes(id));
}

export function typesInPlay(document: Model["document"]): string[] {
  const types = (from: typeof games) =>
    from.flatMap(({ models }) => models.flatMap((model) => (model.document === document ? model.type : [])));
  // Foundry refuses an empty list, and some games have no items.
  return types(gamesInPlay()).length ? types(gamesInPlay()) : types(games);
}
