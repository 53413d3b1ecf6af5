// All that one check makes or changes, and the way back.
import { present } from "./check.ts";
import { type Mode, modeKey, modeName, othersOnline } from "./core.ts";

const NAME = "Waymark self-check";

type Kind = "Actor" | "Item" | "ChatMessage" | "JournalEntry" | "RollTable" | "Scene" | "Combat";
type Made<K extends Kind> = foundry.abstract.Document.ImplementationFor<K>;
type Message = ChatMessage.Implementation;

interface Maker {
  create(data: object, options: object): Promise<unknown>;
}

const find = (kind: Kind, id: string) =>
  game.collections.get(kind)?.get(id) as { delete(): Promise<unknown> } | undefined;

export class Scratch {
  readonly #steps: (() => unknown)[] = [];
  readonly #actors = new Set<string>();
  #closed = false;

  constructor() {
    // Everyone is shown that a whispered roll was made, so in company the message goes without its dice.
    this.on("preCreateChatMessage", (message: Message) => {
      if (this.#owns(message)) message.updateSource({ sound: null, ...(othersOnline().length > 0 && { rolls: [] }) });
    });
    this.after(() => Promise.all(game.messages.filter((each) => this.#owns(each)).map((each) => each.delete())));
  }

  #owns(message: Message) {
    return this.#actors.has(message.speaker.actor ?? "");
  }

  /** Steps run when the check ends, the latest first. A check that has run out of time can add no more. */
  after(step: () => unknown): void {
    if (this.#closed) throw new Error("the check has ended");
    this.#steps.unshift(step);
  }

  on(hook: string, listener: (...args: never[]) => unknown): void {
    this.after(() => Hooks.off(hook as never, listener as never));
    Hooks.on(hook as never, listener as never);
  }

  /** The id is chosen first, so that a document is removed even when its creation lands and then throws. */
  async create<K extends Kind>(kind: K, data: object): Promise<Made<K>> {
    const _id = foundry.utils.randomID();
    this.after(() => find(kind, _id)?.delete());
    if (kind === "Actor") this.#actors.add(_id);
    const maker = CONFIG[kind].documentClass as unknown as Maker;
    const unseen = kind === "ChatMessage" ? { whisper: [game.user.id] } : { name: NAME, ownership: { default: 0 } };
    await maker.create({ ...data, ...unseen, _id }, { keepId: true });
    return present(find(kind, _id), `a new ${kind} under the id given with keepId`) as Made<K>;
  }

  /** Cards that its actions post are whispered to this user, and go when it goes. */
  async actor(data: object) {
    await this.mode("self");
    return this.create("Actor", data);
  }

  async mode(mode: Mode): Promise<void> {
    const before = game.settings.get("core", modeKey());
    this.after(() => game.settings.set("core", modeKey(), before));
    await game.settings.set("core", modeKey(), modeName(mode) as never);
  }

  /** Tries every step, and gives the errors of those that failed. */
  async close(): Promise<unknown[]> {
    this.#closed = true;
    const errors: unknown[] = [];
    for (const step of this.#steps) {
      try {
        await step();
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }
}
