// A roll request. Each answer is an ordinary card, with its own roll mode and Undo; the request's card gathers them.
import { type Action, type CardView, defineAction } from "../action.ts";
import { canSee, type Card, factsFor } from "../card.ts";
import { type Fact, row } from "../facts.ts";
import type { Requestable } from "../requestable.ts";
import { choice, integer, list, optional, reference } from "../shape.ts";
import { refuse, t, type Text } from "../text.ts";
import { actorOf } from "../world.ts";

const MAX_ASKED = 50;

interface Asked {
  roll: string;
  number: number;
  actors: string[];
}

function result(answer: Card | undefined, { user }: CardView): Text {
  if (!answer) return t("request.waiting");
  if (!canSee(answer, user)) return t("request.hidden");
  return factsFor(answer.facts, user).find((fact) => fact.kind === "verdict")?.text ?? t("request.rolled");
}

export function requestAction(game: string, requests: Requestable[]): Action {
  const requestOf = (id: string) => requests.find((request) => request.id === id);

  function roster(view: CardView) {
    const { roll, number, actors } = view.card.memo as unknown as Asked;
    const request = requestOf(roll);
    const answers = view.answers(view.id).filter(({ status }) => status === "done" || status === "held");
    return actors.flatMap((uuid) => {
      const actor = request && actorOf(view, request.actor, uuid);
      if (!actor) return [];
      const answer = answers.find((card) => card.actor === uuid);
      return { actor, answer, call: () => request.answer(actor, number, view) };
    });
  }

  return defineAction({
    id: `${game}.request`,
    actor: "none",
    needs: "gm",
    announces: "openly",
    logged: false,
    input: {
      roll: choice(requests.map(({ id }) => id)),
      number: optional(integer(-1000, 1000)),
      actors: list(reference, MAX_ASKED),
    },
    run(turn, input) {
      const request = requestOf(input.roll);
      if (!request || !input.actors.length) return refuse("request.nobody");
      const actors = [...new Set(input.actors)].map((uuid) => turn.open(uuid, request.actor).uuid);
      const scale = request.number;
      const number = scale ? integer(scale.min, scale.max).parse(input.number ?? scale.initial, [game, "number"]) : 0;
      turn.title = t("request.title", { roll: request.label });
      turn.memo = { roll: request.id, number, actors } satisfies Asked;
      if (scale) turn.say(row(scale.label, number));
    },
    live: (view): Fact[] => roster(view).map(({ actor, answer }) => row(actor.name, result(answer, view))),
    offers: (view) =>
      roster(view)
        .filter(({ answer }) => !answer)
        .map(({ actor, call }) => ({ ...call(), actor: actor.uuid, label: t("request.answer", { name: actor.name }) })),
  });
}
