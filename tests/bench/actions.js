// Our own time for every action that random play reaches, through the macro API, card buttons and sheet buttons.
import { actorsIn, gather, movesOf, playMove } from "../support/party.js";
import { seeded } from "../support/world.js";
import { enlarge } from "./large.js";
import { median, ms, profiler } from "./profile.js";

/** Clicks one of the live buttons in `scope`, and gives the action that it did, if any. */
const press = (client, scope, buttons, chance) =>
  client.run(
    ([scope, buttons, chance]) => {
      const live = [...([...document.querySelectorAll(scope)].at(-1)?.querySelectorAll(buttons) ?? [])].filter(
        (button) => !button.disabled && !button.ariaDisabled,
      );
      const kinds = Object.values(Object.groupBy(live, ({ dataset }) => dataset.act ?? dataset.offer));
      const button = kinds[Math.floor(chance * kinds.length)]?.[0];
      return (
        button &&
        new Promise((done) => {
          if (button.dataset.settle) Hooks.once("updateChatMessage", () => done("undo"));
          else Hooks.once("waymark.action", ({ action }) => done(action));
          setTimeout(done, 400);
          button.click();
        })
      );
    },
    [scope, buttons, chance],
  );

export async function actionTimes(table, game, { large, rounds, seed }) {
  const moves = await movesOf(game);
  const random = seeded(seed);
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const uuids = await gather(gm, moves);
  if (large) await enlarge(gm, uuids);
  const mine = moves.cast.filter(({ owners = ["player1"] }) => owners.includes("player1")).map(({ key }) => uuids[key]);
  const shared = await gm.run(
    (uuids) => uuids.find((uuid) => fromUuidSync(uuid).ownership.default === 2),
    Object.values(uuids),
  );
  await player.open(mine[0]);
  await gm.open(shared ?? mine[0]);

  const measure = await profiler([gm, player]);
  const times = { sheet: {}, chat: {}, api: {} };
  const limits = { messages: 0, writes: 0, queries: 0 };
  async function time(route, work) {
    table.host.requests.length = 0;
    const { result: action, own } = await measure(work);
    if (!action) return;
    (times[route][action] ??= []).push(own);
    const writes = table.host.requests.filter((request) => ["create", "update", "delete"].includes(request.action));
    const perDocument = Object.values(
      Object.groupBy(
        writes.flatMap(({ type, ids }) => ids.map((id) => type + id)),
        String,
      ),
    );
    limits.writes = Math.max(limits.writes, ...perDocument.map(({ length }) => length));
    limits.messages = Math.max(limits.messages, writes.filter(({ type }) => type === "ChatMessage").length);
    limits.queries = Math.max(
      limits.queries,
      table.host.requests.filter((request) => request.action === "query").length,
    );
  }

  for (let round = 0; round < rounds; round++) {
    const move = moves.move(random, uuids, await actorsIn(gm, uuids));
    const client = !move.gmOnly && mine.includes(move.actor) ? player : gm;
    await time("api", async () => !(await playMove(client, move)).refused && move.action);
    if (round % 2) {
      await time("chat", () =>
        press(client, "#chat .wm-card", round % 8 === 1 ? "[data-settle]" : "[data-offer], [data-act]", random()),
      );
    } else {
      const clicker = round % 4 ? gm : player;
      const tabs = clicker.page.locator(".wm-window .wm-tabs button");
      await tabs
        .nth(random() < 0.6 ? 0 : Math.floor(random() * (await tabs.count())))
        .dispatchEvent("click", {}, { timeout: 500 })
        .catch(() => {});
      await time("sheet", () =>
        press(clicker, ".wm-window", "[data-act]:not([data-act^='log.'], [data-act$='abandon'])", random()),
      );
    }
  }

  const summary = (byAction) => {
    const medians = Object.entries(byAction).map(([action, samples]) => [action, median(samples)]);
    const [slowest, worst] = medians.toSorted((a, b) => b[1] - a[1])[0] ?? [];
    return slowest
      ? `${ms(median(Object.values(byAction).flat()))} / ${ms(worst)} (${slowest.replace(`${game}.`, "")})`
      : "–";
  };
  const kinds = new Set(Object.values(times).flatMap(Object.keys)).size;
  return [kinds, summary(times.sheet), summary(times.chat), summary(times.api), Object.values(limits).join(" / ")];
}
