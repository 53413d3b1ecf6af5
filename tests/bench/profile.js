/** Milliseconds of a CPU profile spent in the system's own code, with the built-ins and DOM calls that it makes. */
function ownShare({ nodes, samples, timeDeltas }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const own = new Set();
  (function mark(node, inherited) {
    const { url } = node.callFrame;
    const ours = url ? url.includes("/systems/waymark/") : inherited;
    if (ours) own.add(node.id);
    for (const child of node.children ?? []) mark(byId.get(child), ours);
  })(nodes[0], false);
  return samples.reduce((sum, id, i) => sum + (own.has(id) ? (timeDeltas[i + 1] ?? 0) : 0), 0) / 1000;
}

/** In the page: waits out the redraws that are due, and a map that is painted over several frames. */
async function allDrawn() {
  await new Promise((done) => setTimeout(done, 15));
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (document.querySelector("canvas[aria-busy=true]"));
}

/** Gives a function that runs some work, and tells our own time in the busiest of these browsers. */
export async function profiler(clients) {
  const sessions = await Promise.all(clients.map(({ page }) => page.context().newCDPSession(page)));
  const all = (method, params) => Promise.all(sessions.map((session) => session.send(method, params)));
  await all("Profiler.enable");
  await all("Profiler.setSamplingInterval", { interval: 250 });
  const settled = () => Promise.all(clients.map((client) => client.run(allDrawn)));
  return async (work) => {
    await settled();
    await all("Profiler.start");
    const result = await work();
    await settled();
    return { result, own: Math.max(...(await all("Profiler.stop")).map(({ profile }) => ownShare(profile))) };
  };
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

export const ms = (number) => number.toFixed(1);
