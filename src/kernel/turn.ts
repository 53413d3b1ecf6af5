import type { Card } from "./card.ts";
import { type DiceRequest, sum, type Thrown } from "./dice.ts";
import { Drafts } from "./drafts.ts";
import type { Fact } from "./facts.ts";
import type { LogEdit } from "./log.ts";
import { type ActorState, iconPath, type ItemState, type Model } from "./model.ts";
import { own } from "./shape.ts";
import { type Drawn, drawFrom, type Table } from "./tables.ts";
import { refuse, type Text } from "./text.ts";
import { actorOf, type World } from "./world.ts";

const MAX_ITEMS = 1000;

/** What an action works with. It edits the actors that it gets from here, and says what happened. */
export class Turn<S = unknown> {
  /** Read-only access to everything else: the user, settings, other actors, pack items, new ids. */
  readonly world: World;
  /** The id of the card that this turn posts or continues. */
  readonly id: string;
  /** The card so far, when the turn continues one. */
  readonly continues: Card | undefined;
  readonly drafts: Drafts;
  title: Text;
  facts: Fact[];
  memo: Record<string, unknown>;
  /** The UUIDs of the actors whose logs record the card. */
  readonly logs: Set<string>;
  /** Changes to earlier entries of the acting actor's log. */
  readonly logEdits: LogEdit[] = [];
  rolled = false;
  readonly #uuid: string;

  constructor(world: World, start: { id: string; actor: string; title: Text; card?: Card }) {
    const card = structuredClone(start.card);
    this.world = world;
    this.id = start.id;
    this.continues = start.card;
    this.drafts = new Drafts(world);
    this.title = card?.title ?? start.title;
    this.facts = card?.facts ?? [];
    this.memo = card?.memo ?? {};
    this.logs = new Set(card?.logs);
    this.#uuid = start.actor;
  }

  get actor(): ActorState<S> {
    return this.open(this.#uuid) as ActorState<S>;
  }

  get system(): S {
    return this.actor.system;
  }

  /** Another actor, to edit. */
  open<T>(uuid: string, ...models: Model<T>[]): ActorState<T> {
    const actor = this.drafts.get(uuid) ?? refuse("action.actorGone");
    if (models.length && !models.some((model) => actorOf(this.world, model, uuid))) {
      refuse("action.wrongActor", { actor: actor.name });
    }
    return actor as ActorState<T>;
  }

  say(...facts: Fact[]): void {
    this.facts.push(...facts);
  }

  roll(request: DiceRequest): Promise<Thrown> {
    this.rolled = true;
    return this.world.roll(request);
  }

  /** Throws plain dice and gives them as a fact too. */
  async dice(count: number, sides: number, how: { label?: Text; secret?: boolean; bulk?: boolean } = {}) {
    const { faces } = await this.roll({ formula: `${count}d${sides}`, secret: how.secret, bulk: how.bulk });
    const total = sum(faces);
    const dice = faces.map((face) => ({ sides, face }));
    const fact: Fact = {
      kind: "dice",
      dice,
      label: how.label,
      total: count > 1 ? total : undefined,
      secret: how.secret,
    };
    return { faces, total, fact };
  }

  async tables(key: string): Promise<[Table, ...Table[]]> {
    const [first, ...rest] = await this.world.tables(key);
    return first ? [first, ...rest] : refuse("table.unknown", { key });
  }

  /** Draws a row. Pass its `fact` to `say` to show it. */
  async draw(key: string, how: { secret?: boolean; bulk?: boolean } = {}): Promise<Drawn> {
    const [table] = await this.tables(key);
    return drawFrom(table, (request) => this.roll(request), how);
  }

  async packItem(key: string): Promise<ItemState> {
    const items = await this.world.packItems(key.split(".")[0] ?? "");
    return structuredClone(own(items, key) ?? refuse("item.unknown", { item: key }));
  }

  /** Puts an item at the end of an actor's list, and gives its id. */
  addItem(actor: ActorState, item: { type: string; name: string; img?: string; system?: unknown }): string {
    const model = this.world.model(actor.type).carries?.find(({ type }) => type === item.type);
    if (!model) return refuse("item.notCarried", { actor: actor.name, item: item.name });
    const sorts = Object.values(actor.items).map(({ sort }) => sort);
    if (sorts.length >= MAX_ITEMS) refuse("item.tooMany", { actor: actor.name, max: MAX_ITEMS });
    const added = {
      type: item.type,
      name: item.name,
      img: item.img || iconPath(model.icon),
      sort: Math.max(0, ...sorts) + 1000,
      system: model.shape.parse({ ...(model.shape.initial as object), ...(item.system as object) }, [item.type]),
    };
    this.world.model(actor.type).admit?.(actor, added);
    const id = this.world.newId();
    actor.items[id] = added;
    return id;
  }
}
