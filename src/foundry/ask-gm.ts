import { Refusal, refuse, type Text } from "../kernel/text.ts";

type Reply<T> = { value: T } | { refused: Text };

const TIMEOUT = 15_000;
const services: Record<string, (data: never) => Promise<Reply<unknown>>> = {};

export const reachableGM = () => (game.user.hasPermission("QUERY_USER") ? game.users.activeGM : null);

/** Work that the active GM's client does for anyone. The data is a claim: the work must check it. */
export function gmService<D, T>(name: string, work: (data: D) => Promise<T>): (data: D) => Promise<T> {
  services[`waymark.${name}`] = async (data: D) => {
    if (!game.ready) return { refused: { key: "action.gmLoading" } };
    try {
      return { value: await work(data) };
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      return { refused: error instanceof Refusal ? error.text : String(error) };
    }
  };
  return async (data) => {
    const gm = reachableGM() ?? refuse("action.needsGM");
    if (gm.isSelf) return work(data);
    const reply = await gm
      .query(`waymark.${name}` as never, data as never, { timeout: TIMEOUT })
      .then((answer) => answer as Reply<T>)
      .catch(() => refuse("action.gmSilent"));
    if ("refused" in reply) throw new Refusal(reply.refused);
    return reply.value;
  };
}

export const registerServices = () => Object.assign(CONFIG.queries, services);
