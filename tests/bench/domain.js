import { gather, movesOf } from "../support/party.js";
import { openTimes } from "./sheets.js";
import { median, ms } from "./profile.js";

export async function largeDomain(table) {
  const gm = await table.join("gm");
  const uuids = Object.values(await gather(gm, await movesOf("nowhere")));
  const uuid = await gm.run((uuids) => uuids.find((each) => fromUuidSync(each).type === "domain"), uuids);
  const bytes = async (action, input) => {
    table.host.requests.length = 0;
    await gm.act(uuid, `nowhere.${action}`, input);
    return table.host.requests.filter(({ type }) => type === "Actor").reduce((sum, request) => sum + request.bytes, 0);
  };
  const whole = await bytes("generate", { cols: 100, rows: 100, seed: "bench" });
  const painted = await bytes("paint", { brush: "anomaly", hexes: ["C3"] });
  await gm.act(uuid, "nowhere.plan", { to: "AA20" });
  const travelled = await bytes("travel", {});
  await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await gm.load();
  const [first, ...later] = await openTimes(gm, Array(16).fill(uuid));
  const firstAndAgain = (time) => `${ms(time(first))} / ${ms(median(later.map(time)))}`;

  const chart = (await gm.open(uuid)).locator(".nw-chart canvas[aria-busy=false]");
  const { x, y, width, height } = await chart.boundingBox();
  await gm.page.mouse.move(x + width / 2, y + height / 2);
  await gm.page.mouse.down();
  await gm.run(() => {
    globalThis.frameTimes = [];
    requestAnimationFrame(function note(time) {
      frameTimes.push(time);
      requestAnimationFrame(note);
    });
  });
  for (const direction of [1, -1, 1, -1])
    await gm.page.mouse.move(x + width / 2 + direction * 300, y + height / 2 + direction * 200, { steps: 40 });
  const gaps = await gm.run(() => frameTimes.slice(1).map((time, i) => time - frameTimes[i]));
  return [
    ["Opening, with the first frame: first / again (ms)", firstAndAgain(({ laidOut, frame }) => laidOut + frame)],
    ["Opening, until the map is whole: first / again (ms)", firstAndAgain((times) => times.whole)],
    ["Time between frames while panning: median / longest (ms)", `${ms(median(gaps))} / ${ms(Math.max(...gaps))}`],
    ["Bytes written to actors: whole map / one painted hex / one day", `${whole} / ${painted} / ${travelled}`],
  ];
}
