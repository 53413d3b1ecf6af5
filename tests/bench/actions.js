// Our own time for every kind of action, through the macro API, card buttons and sheet buttons.
import { actorsIn, gather, movesOf, playMove } from "../support/party.js";
import { WRITES } from "../support/table.js";
import { seeded } from "../support/world.js";
import { enlarge } from "./large.js";
import { pagesFirst } from "./priority.js";
import { median, ms, profiler } from "./profile.js";
import { RARE } from "./rare.js";

const SAMPLES = 5;
const LATEST_CARDS = "#chat .chat-message:nth-last-child(-n + 6) .wm-card";
const CARD_BUTTONS = "[data-offer], [data-act], [data-settle]";
const SHEET_BUTTONS = "[data-act], [data-do=send], [data-do=goOn], [data-do=takeGear]";

/** Clicks a live button of the `wanted` kind, or else of the kind tried least. Gives the action that it did, if any. */
const press = (client, scope, buttons, wanted) =>
  client.run(
    ([scope, buttons, wanted]) => {
      const tries = (globalThis.tries ??= {});
      const kindOf = ({ dataset, textContent }) =>
        scope + (dataset.act ?? dataset.do ?? textContent.replace(/\d/g, ""));
      const [button] = [...document.querySelectorAll(`${scope} :is(${buttons})`)]
        .toReversed()
        .filter((each) => !each.disabled && !each.ariaDisabled && kindOf(each) === (wanted ?? kindOf(each)))
        .sort((a, b) => (tries[kindOf(a)] ?? 0) - (tries[kindOf(b)] ?? 0));
      if (!button) return undefined;
      const kind = kindOf(button);
      tries[kind] = (tries[kind] ?? 0) + 1;
      for (const box of button.closest("[data-form]")?.querySelectorAll("input, textarea") ?? []) box.value ||= "2";
      return new Promise((done) => {
        const hook = button.dataset.settle ? "updateChatMessage" : "waymark.action";
        const id = Hooks.on(hook, ({ action = "undo" }, card) => end({ action, kind, card: card?.id }));
        const timer = setTimeout(() => end(), 250);
        const end = (result) => (Hooks.off(hook, id), clearTimeout(timer), done(result));
        button.click();
      });
    },
    [scope, buttons, wanted],
  );

function noteLimits(limits, requests) {
  const writes = requests.filter(({ action }) => WRITES.includes(action));
  const documents = writes.flatMap(({ type, ids }) => ids.map((id) => type + id));
  const counts = {
    messages: writes.filter(({ type }) => type === "ChatMessage").length,
    writes: Math.max(0, ...Object.values(Object.groupBy(documents, String)).map(({ length }) => length)),
    queries: requests.filter(({ action }) => action === "query").length,
  };
  for (const [name, count] of Object.entries(counts)) limits[name] = Math.max(limits[name] ?? 0, count);
}

export async function actionTimes(table, game, { large, rounds, seed, crowded }) {
  const moves = await movesOf(game);
  const random = seeded(seed);
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  if (!crowded) await pagesFirst(gm.page.context().browser());
  const measure = await profiler([gm, player]);
  const times = { sheet: {}, chat: {}, api: {} };
  const limits = {};

  async function time(route, work) {
    table.host.requests.length = 0;
    const { result, own } = await measure(work);
    if (!result) return undefined;
    (times[route][result.action] ??= []).push(own);
    noteLimits(limits, table.host.requests);
    return result;
  }

  const needsMore = (route, action) => (times[route][action]?.length ?? 0) < SAMPLES;

  /** A kind that still needs samples is done again, so that even a rare one gets a median. A new card is undone first. */
  async function sample(route, work) {
    let done;
    for (let again = true; again;) {
      const cards = await gm.run(() => game.messages.size);
      done = await time(route, () => work(done));
      again = done?.card && needsMore(route, done.action);
      if (again && (await gm.run(() => game.messages.size)) > cards) await gm.undoLast();
    }
    return done;
  }

  function call(client, move) {
    if (!needsMore("api", move.action)) return playMove(client, move);
    return sample("api", async () => {
      const { card, refused } = await playMove(client, move);
      return !refused && { action: move.action, card };
    });
  }

  const uuids = await gather(gm, moves, (move) => call(gm, move));
  if (large) await enlarge(gm, uuids);
  const mine = moves.cast.filter(({ owners = ["player1"] }) => owners.includes("player1")).map(({ key }) => uuids[key]);
  const shared = await gm.run(
    (uuids) => uuids.find((uuid) => fromUuidSync(uuid).ownership.default === 2),
    Object.values(uuids),
  );
  await player.open(mine[0]);
  await gm.open(shared ?? mine[0]);

  for (let round = 0; round < rounds; round++) {
    const move = moves.move(random, uuids, await actorsIn(gm, uuids));
    const client = !move.gmOnly && mine.includes(move.actor) ? player : gm;
    await call(client, move);
    if (round % 4 === 1) await sample("chat", (last) => press(client, LATEST_CARDS, CARD_BUTTONS, last?.kind));
    if (round % 4 !== 3) continue;
    const clicker = random() < 0.5 ? gm : player;
    await clicker.run((chance) => {
      const tabs = document.querySelectorAll(".wm-window .wm-tabs button");
      tabs[Math.max(0, Math.floor(chance * (tabs.length + 1)) - 1)]?.click();
    }, random());
    const pressed = await sample("sheet", (last) => press(clicker, ".wm-window", SHEET_BUTTONS, last?.kind));
    if (pressed?.action === "nomadic.abandon") await gm.undo(pressed.card);
  }

  const act = (actor, name, input = {}, how) => call(gm, { actor, action: `${game}.${name}`, input, ...how });
  for (let i = 0; i < SAMPLES; i++) await RARE[game]?.(act, gm, uuids);

  const { actions } = await import(`../../src/games/${game}/rules/actions.ts`);
  const timed = new Set(Object.values(times).flatMap(Object.keys));
  const missed = actions.map(({ id }) => id).filter((id) => !timed.has(id));
  const short = (action) => action.replace(`${game}.`, "");
  const slowest = (byAction, pick) => {
    const all = byAction.map(([action, samples]) => [action, pick(samples), samples.length]);
    const [action, time, count] = all.toSorted((a, b) => b[1] - a[1])[0];
    return `${ms(time)} (${short(action)} × ${count})`;
  };
  const summary = (byAction) =>
    `${ms(median(Object.values(byAction).flat()))} / ${slowest(Object.entries(byAction), median)}`;
  return [
    ...Object.values(times).map(summary),
    slowest(Object.values(times).flatMap(Object.entries), (samples) => Math.max(...samples)),
    Object.values(limits).join(" / "),
    missed.map(short).join(", ") || "–",
  ];
}
