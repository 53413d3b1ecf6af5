// Actions edit copies of actors. What they changed is read off the copies afterwards.
import { klona } from "klona/json";
import { type Change, diff, same, setAt, valueAt } from "./changes.ts";
import { type ActorState, documentName } from "./model.ts";
import { shapeAt } from "./shape.ts";
import { content, fieldName, refuse, t, type Text } from "./text.ts";
import type { World } from "./world.ts";

/** Copies each field when it is first used, so that a large atlas or map costs nothing to actions that ignore it. */
function lazyCopy(source: object, keys: string[]) {
  const copy = {};
  const used = new Map<string, { before: unknown; now: unknown }>();
  const touch = (key: string) => {
    // Both are copies: Foundry edits the source in place while an action waits for dice.
    const field = used.get(key) ?? { before: klona(valueAt(source, [key])), now: klona(valueAt(source, [key])) };
    used.set(key, field);
    return field;
  };
  for (const key of keys) {
    Object.defineProperty(copy, key, {
      enumerable: true,
      get: () => touch(key).now,
      set: (value: unknown) => (touch(key).now = value),
    });
  }
  const differences = (path: string[]) =>
    [...used].flatMap(([key, { before, now }]) => diff(before, now, [...path, key]));
  return { copy, differences };
}

export class Drafts {
  readonly #world: World;
  readonly #open = new Map<string, { actor: ActorState; differences(): Omit<Change, "actor">[] }>();

  constructor(world: World) {
    this.#world = world;
  }

  get(uuid: string): ActorState | undefined {
    const source = this.#world.actor(uuid);
    if (source && !this.#open.has(source.uuid)) {
      const top = lazyCopy(source, ["name", "img", "items"]);
      const system = lazyCopy(source.system as object, Object.keys(this.#world.model(source.type).shape.initial as {}));
      this.#open.set(source.uuid, {
        actor: Object.assign(top.copy as ActorState, { uuid: source.uuid, type: source.type, system: system.copy }),
        differences: () => [...top.differences([]), ...system.differences(["system"])],
      });
    }
    return source && this.#open.get(source.uuid)?.actor;
  }

  /** Foundry would clamp or drop a bad value in silence, so each new value is checked against its model here. */
  changes(): Change[] {
    return [...this.#open.values()].flatMap((open) =>
      open.differences().map((difference) => {
        const change = { ...difference, actor: open.actor.uuid };
        return change.after === undefined ? change : { ...change, after: this.#checked(open.actor, change) };
      }),
    );
  }

  /** Plays recorded changes again, refusing by name any field that no longer holds what they started from. */
  replay(changes: Change[]): void {
    for (const change of changes) {
      const actor = this.get(change.actor) ?? refuse("action.actorGone");
      if (!same(valueAt(actor, change.path), change.before) || !setAt(actor, change.path, change.after)) {
        refuse("action.changedSince", { actor: actor.name, field: nameOf(actor, change) });
      }
    }
  }

  #checked(actor: ActorState, { path, after }: Change): unknown {
    const item = path[0] === "items" ? actor.items[path[1] ?? ""] : undefined;
    const model = this.#world.model((item ?? actor).type);
    const [root, ...rest] = item ? path.slice(2) : path;
    if (root === "name") return documentName.parse(after, [model.type, "name"]);
    if (root === "system") return shapeAt(model.shape, rest)?.parse(after, [model.type, ...rest]) ?? after;
    if (!item || root) return after;
    const name = documentName.parse(item.name, [model.type, "name"]);
    return { ...item, name, system: model.shape.parse(item.system, [model.type]) };
  }
}

function nameOf(actor: ActorState, { path, before, after }: Change): Text {
  if (path[0] !== "items") return fieldName([actor.type, ...(path[0] === "system" ? path.slice(1) : path)]);
  const name = actor.items[path[1] ?? ""]?.name ?? valueAt(before ?? after, ["name"]);
  return typeof name === "string" ? content(name) : t("action.anItem");
}
