import { toggled } from "../../kernel/lists.ts";
import { iconPath } from "../../kernel/model.ts";
import { each } from "../../kernel/shape.ts";
import { refuse, t } from "../../kernel/text.ts";
import { games, loadPlay, modelOf } from "../game.ts";
import { notify } from "../i18n.ts";
import { flagOf, packDocuments } from "../library.ts";
import { act } from "../pipeline/act.ts";
import { inTurn } from "../pipeline/queue.ts";
import { readSetting, writeSetting } from "../settings.ts";
import { openSheet } from "../ui/open.ts";
import { defineWindow } from "../ui/spec.ts";
import { chosenGames, gamesInPlay } from "./games-in-play.ts";
import { closeTool } from "./tools.ts";

const { NONE, OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

const chosen = () => readSetting(chosenGames).ids;
const choose = (change: (ids: string[]) => string[]) =>
  inTurn("games", () => writeSetting(chosenGames, { ids: [...new Set(change(chosen()))] }));

/** Brings in a game's ready-made actors, unless the world has them already, and gives the first. */
async function bringIn(id: string): Promise<string> {
  const { actors: keys = [], link } = (await loadPlay(games.find((other) => other.id === id)))?.start ?? {};
  const inWorld = (key: string) => game.actors.find((actor) => flagOf(actor, "key") === key);
  const missing = keys.filter((key) => !inWorld(key));
  if (missing.length) {
    const shipped = await packDocuments<Actor.Stored>(id, "actors");
    const wanted = shipped.filter((actor) => missing.includes(flagOf(actor, "key")));
    // They belong to nobody yet, so any player may pick one up; only the table's shared sheets stay the GM's.
    const ownership = ({ type }: Actor.Stored) => ({
      default: modelOf(type).shared ? OBSERVER : modelOf(type).unlinked ? NONE : OWNER,
    });
    await Actor.implementation.createDocuments(
      wanted.map((actor) => ({
        ...game.actors.fromCompendium(actor),
        ownership: ownership(actor),
      })) as Actor.CreateData[],
    );
  }
  const uuids = each(keys, (key) => inWorld(key)?.uuid ?? refuse("action.notSaved"));
  if (missing.length === keys.length) {
    for (const { actor, ...call } of link?.(uuids) ?? []) await act(actor, call);
  }
  return uuids[keys[0] ?? ""] ?? "";
}

async function hand({ player, type }: { player: string; type: string }): Promise<void> {
  const user = game.users.get(player);
  if (!user) return;
  const data = { name: user.name, type, ownership: { [player]: OWNER }, flags: { waymark: { handedTo: player } } };
  const actor = await Actor.implementation.create(data as Actor.CreateData);
  if (actor && !user.character) await user.update({ character: actor.id });
  if (actor) notify("info", t("welcome.given", { player: user.name }));
}

export const spec = () =>
  defineWindow({
    parts: {
      welcome: {
        template: "table/welcome",
        view: () => ({
          games: games.map(({ id, models: [character] }) => ({
            id,
            name: t(`${id}.name`),
            pitch: t(`${id}.pitch`),
            img: iconPath(character?.icon ?? ""),
            chosen: chosen().includes(id),
          })),
        }),
      },
      players: {
        template: "table/players",
        view: () => ({
          players: game.users.filter((user) => !user.isGM).map(({ id, name }) => ({ id, name })),
          types: gamesInPlay().map(({ models: [character] }) => ({
            type: character?.type,
            label: game.i18n.localize(`TYPES.Actor.${character?.type}`),
          })),
        }),
      },
    },
    handlers: {
      toggle: (_, { game: id }: { game: string }) => choose((ids) => toggled(ids, id)),
      async start(_, { game: id }: { game: string }) {
        const [first] = await Promise.all([inTurn("start", () => bringIn(id)), choose((ids) => [...ids, id])]);
        await Promise.all([closeTool("welcome"), openSheet(first)]);
      },
      hand: (_, input: { player: string; type: string }) => hand(input),
    },
  });
