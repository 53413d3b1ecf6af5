import type { WebSocket } from "ws";
import { messageOf } from "../common/objects.ts";
import type { Member } from "../common/permissions.ts";
import { WORLD_TYPES, type Reply, type Request, type ServerMessage } from "../common/protocol.ts";
import { Connection } from "./connection.ts";
import { indexOf, type System } from "./system.ts";
import { readTemplate } from "./templates.ts";
import type { World } from "./world.ts";
import { performWrite } from "./write.ts";

export interface LoggedRequest {
  user: string;
  action: Request["action"];
  /** The document name, for reads and writes. */
  type?: string;
  ids: string[];
  pack?: string;
  /** The template's path, or the name of the query or event. */
  name?: string;
  bytes: number;
}

export type RequestMatch = Partial<Pick<LoggedRequest, "user" | "action" | "type" | "pack" | "name">>;
type Respond = (outcome: Pick<Reply, "result" | "error">) => void;

const LOG_LIMIT = 10_000;

/** Answers each page's requests, and tells the other pages what changed. */
export class Hub {
  latency = 0;
  readonly requests: LoggedRequest[] = [];
  readonly failures: RequestMatch[] = [];
  readonly #world: World;
  readonly #system: System;
  readonly #connections = new Set<Connection>();
  readonly #queries = new Map<number, { target: Connection; respond: Respond }>();
  #lastQuery = 0;
  #closed = false;

  constructor(world: World, system: System) {
    this.#world = world;
    this.#system = system;
  }

  get users() {
    return this.#world.list("User") as unknown as Member[];
  }

  userNamed(name: string | null) {
    return this.users.find((user) => user.name === name);
  }

  join(socket: WebSocket, userId: string) {
    const connection = new Connection(socket, userId, () => this.latency);
    if (!this.#connectionOf(userId)) this.#broadcast({ event: "activity", userId, active: true });
    this.#connections.add(connection);
    connection.listen(
      (message, bytes) => {
        if (message.event === "reply") this.#settleQuery(message.id, message);
        else if (!this.#closed) this.#answer(connection, message.id, message.request, bytes);
      },
      () => this.#leave(connection),
    );
    const snapshot = {
      world: Object.fromEntries(WORLD_TYPES.map((type) => [type, this.#world.list(type)])),
      activeUsers: [...this.#connections].map((other) => other.userId),
      indexes: Object.fromEntries([...this.#system.packs].map(([id, documents]) => [id, indexOf(documents)])),
    };
    connection.send({ event: "snapshot", snapshot });
  }

  disconnect(userName: string) {
    const user = this.userNamed(userName);
    if (!user) throw new Error(`There is no user named "${userName}".`);
    for (const { userId, socket } of this.#connections) if (userId === user._id) socket.terminate();
  }

  close() {
    this.#closed = true;
    for (const { socket } of this.#connections) socket.terminate();
  }

  #connectionOf(userId: string) {
    return [...this.#connections].findLast((connection) => connection.userId === userId);
  }

  #leave(connection: Connection) {
    const { userId } = connection;
    this.#connections.delete(connection);
    if (this.#closed) return;
    for (const [id, { target }] of this.#queries) {
      if (target === connection) this.#settleQuery(id, { error: `User [${userId}] has disconnected` });
    }
    if (!this.#connectionOf(userId)) this.#broadcast({ event: "activity", userId, active: false });
  }

  #broadcast(message: ServerMessage, except?: Connection) {
    for (const connection of this.#connections) if (connection !== except) connection.send(message);
  }

  #answer(connection: Connection, id: number, request: Request, bytes: number) {
    const respond: Respond = ({ result, error }) => connection.send({ event: "reply", id, result, error });
    try {
      const user = this.#world.collection("User").get(connection.userId) as unknown as Member;
      const entry = this.#log(user, request, bytes);
      this.#failIfAsked(entry);
      if (request.action === "query") return this.#query(request, respond);
      respond({ result: this.#perform(connection, user, request) });
      if (request.action === "create") entry.ids = request.data.map((data) => data._id);
    } catch (error) {
      respond({ error: messageOf(error) });
    }
  }

  #log(user: Member, request: Request, bytes: number) {
    const entry: LoggedRequest = { user: user.name, action: request.action, ids: [], bytes };
    if ("type" in request) {
      entry.type = request.type;
      entry.ids = request.action === "get" ? (request.ids ?? []) : request.data.map((data) => data._id);
      if (request.pack) entry.pack = request.pack;
    } else entry.name = "path" in request ? request.path : request.name;
    if (this.requests.push(entry) > LOG_LIMIT) this.requests.shift();
    return entry;
  }

  #failIfAsked(entry: LoggedRequest) {
    const index = this.failures.findIndex((match) =>
      Object.entries(match).every(([key, value]) => entry[key as keyof RequestMatch] === value),
    );
    if (index < 0) return;
    this.failures.splice(index, 1);
    throw new Error(`The server refused this ${entry.action} request.`);
  }

  #perform(connection: Connection, user: Member, request: Exclude<Request, { action: "query" }>): unknown {
    const { manifest, packs } = this.#system;
    if (request.action === "template") return readTemplate(this.#system, request.path);
    if (request.action === "emit") {
      const { name, args } = request;
      if (manifest.socket && name === `system.${manifest.id}`)
        this.#broadcast({ event: "emit", name, args }, connection);
      return undefined;
    }
    if (request.action === "get") {
      const { pack, ids, fields } = request;
      const documents = (packs.get(pack) ?? []).filter((source) => !ids || ids.includes(source._id));
      return fields ? indexOf(documents, fields) : documents;
    }
    const written = performWrite(this.#world, manifest, user, request);
    this.#broadcast({ event: "written", written }, connection);
    return written;
  }

  #query({ userId, name, data, timeout }: Extract<Request, { action: "query" }>, respond: Respond) {
    const target = this.#connectionOf(userId);
    if (!target) throw new Error(`User [${userId}] is not active`);
    const id = ++this.#lastQuery;
    this.#queries.set(id, { target, respond });
    target.send({ event: "query", id, name, data, timeout });
    if (timeout) setTimeout(() => this.#settleQuery(id, { error: "operation has timed out" }), timeout).unref();
  }

  #settleQuery(id: number, outcome: Parameters<Respond>[0]) {
    this.#queries.get(id)?.respond(outcome);
    this.#queries.delete(id);
  }
}
