import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../common/objects.ts";
import { USER_ROLES } from "../common/permissions.ts";
import { documentType, WORLD_TYPES, type Source } from "../common/protocol.ts";

const SAVE_DELAY = 1000;
const FIRST_USERS = [
  { name: "gm", role: USER_ROLES.GAMEMASTER, color: "#c9793a" },
  { name: "gm2", role: USER_ROLES.GAMEMASTER, color: "#a862b8" },
  { name: "player1", role: USER_ROLES.PLAYER, color: "#3a8fc9" },
  { name: "player2", role: USER_ROLES.PLAYER, color: "#48a468" },
].map((user) => ({ _id: `user${user.name}`.padEnd(16, "0"), ...user }));

/** The world's documents: in memory, and on disk as one JSON file per collection. */
export class World {
  readonly #directory: string;
  readonly #collections = new Map<string, Map<string, Source>>();
  readonly #unsaved = new Set<string>();
  #timer?: NodeJS.Timeout;

  constructor(directory: string) {
    this.#directory = directory;
    mkdirSync(directory, { recursive: true });
    for (const type of WORLD_TYPES) {
      this.#collections.set(type, new Map(this.#read(type).map((source) => [source._id, source])));
    }
  }

  #file(type: string) {
    return join(this.#directory, `${documentType(type).collection}.json`);
  }

  #read(type: string): Source[] {
    const file = this.#file(type);
    if (!existsSync(file)) return type === "User" ? structuredClone(FIRST_USERS) : [];
    try {
      return [...(JSON.parse(readFileSync(file, "utf8")) as Source[])];
    } catch (error) {
      throw new Error(`${file} is not a JSON list of documents: ${messageOf(error)}`, { cause: error });
    }
  }

  collection(type: string): Map<string, Source> {
    const collection = this.#collections.get(type);
    if (!collection) throw new Error(`A ${type} cannot exist without a parent.`);
    return collection;
  }

  list(type: string): Source[] {
    return [...this.collection(type).values()];
  }

  saveSoon(type: string) {
    this.#unsaved.add(type);
    this.#timer ??= setTimeout(() => {
      try {
        this.save();
      } catch (error) {
        console.error(`The world could not be saved: ${messageOf(error)}`);
      }
    }, SAVE_DELAY);
  }

  save() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const type of this.#unsaved) {
      const file = this.#file(type);
      writeFileSync(`${file}.tmp`, `${JSON.stringify(this.list(type), null, 1)}\n`);
      renameSync(`${file}.tmp`, file);
      this.#unsaved.delete(type);
    }
  }
}
