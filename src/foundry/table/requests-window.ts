import { toggled } from "../../kernel/lists.ts";
import type { Requestable } from "../../kernel/requestable.ts";
import { clamp } from "../../kernel/shape.ts";
import { t } from "../../kernel/text.ts";
import { loadPlay } from "../game.ts";
import { findActor } from "../states.ts";
import { tabsPart } from "../ui/tabs.ts";
import { defineWindow, type View } from "../ui/spec.ts";
import { gamesInPlay } from "./games-in-play.ts";

/** `asked` is null until the GM picks: then everyone is asked. */
const local = { roll: "", number: "", asked: null as string[] | null };

type RequestsView = View<never, typeof local>;

async function requestsOfTab({ local: { tab } }: RequestsView): Promise<Requestable[]> {
  const play = await loadPlay(gamesInPlay().find(({ id }) => id === tab));
  return play?.requests ?? [];
}

function plan(view: RequestsView, requests: Requestable[]) {
  const request = requests.find(({ id }) => id === view.local.roll) ?? requests[0];
  if (!request) return false;
  const typed = view.local.number.trim();
  const scale = request.number;
  const number = typed || scale?.initial;
  const forOdds = scale ? clamp(Math.trunc(Number(number)) || 0, scale.min, scale.max) : 0;
  const all = view.actors(request.actor);
  const players = all.filter(({ uuid }) => findActor(uuid)?.hasPlayerOwner);
  const asked = view.local.asked ?? (players.length ? players : all).map(({ uuid }) => uuid);
  const actors = all.map((actor) => ({
    uuid: actor.uuid,
    name: actor.name,
    odds: request.answer(actor, forOdds, view).odds,
    others: toggled(asked, actor.uuid),
    asked: asked.includes(actor.uuid),
  }));
  const input = { roll: request.id, number, actors: actors.filter((actor) => actor.asked).map(({ uuid }) => uuid) };
  return {
    rolls: requests.map(({ id, label }) => ({ id, label, chosen: id === request.id })),
    scale: scale && { ...scale, typed: view.local.number },
    actors,
    everyone: !view.local.asked,
    call: { action: `${view.local.tab}.request`, input },
  };
}

export const spec = () =>
  defineWindow({
    local,
    watchesOthers: true,
    // Games that have characters come first.
    tabs: (view) =>
      gamesInPlay()
        .map(({ id, models }) => ({
          id,
          label: t(`${id}.name`),
          icon: "dice",
          used: models.some((model) => view.actors(model).length),
        }))
        .sort((a, b) => Number(b.used) - Number(a.used)),
    parts: { tabs: tabsPart, request: { template: "table/request", prepare: requestsOfTab, view: plan } },
  });
