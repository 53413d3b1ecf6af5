// Once the world is running, fetches what its games will need, so that the first sheet and click wait for nothing.
import { games, loadPlay } from "./game.ts";
import { gameTables } from "./library.ts";

export async function warmUp(): Promise<void> {
  const types = new Set<string>(game.actors.filter((actor) => actor.visible).map(({ type }) => type));
  for (const each of games.filter(({ models }) => models.some(({ type }) => types.has(type)))) {
    const fonts = each.fonts.map((font) => document.fonts.load(font));
    // What fails here is tried again, and reported, when it is needed.
    await Promise.allSettled([loadPlay(each), gameTables(each.id), ...fonts]);
  }
}
