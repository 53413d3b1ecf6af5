import type { Data } from "../../common/objects.ts";
import { hasPermission, isGM, USER_ROLES } from "../../common/permissions.ts";
import { boot } from "../boot.ts";
import { CONFIG } from "../config.ts";
import { ObjectField } from "../data/value-fields.ts";
import { game } from "../game.ts";
import { request } from "../socket.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { baseFields, ForeignDocumentField, image, text, whole } from "./fields.ts";

const HOTBAR_SLOTS = 50;

export class User extends Document {
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string | null>;
  active = false;

  static override documentName = "User";

  static override defineSchema() {
    return {
      ...baseFields(),
      name: text({ blank: false }),
      role: whole(USER_ROLES.PLAYER),
      color: text({ initial: "#888888" }),
      avatar: image(),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  get isGM() {
    return isGM(this);
  }

  get isSelf() {
    return this.id === boot.user;
  }

  get isActiveGM() {
    return game.users.activeGM === this;
  }

  hasRole(role: number | keyof typeof USER_ROLES) {
    return this.role >= (typeof role === "string" ? USER_ROLES[role] : role);
  }

  hasPermission(permission: string) {
    return hasPermission(this, permission);
  }

  can(action: string) {
    return action in USER_ROLES ? this.hasRole(action as keyof typeof USER_ROLES) : this.hasPermission(action);
  }

  async query(name: string, data: Data, { timeout }: { timeout?: number } = {}) {
    if (!(name in CONFIG.queries)) throw new Error(`User query '${name}' is not registered`);
    return request({ action: "query", userId: this.id, name, data, timeout });
  }

  async assignHotbarMacro(macro: Document | null, slot?: number | string, { fromSlot }: { fromSlot?: number } = {}) {
    const free = Array.from({ length: HOTBAR_SLOTS }, (_, index) => index + 1).find((number) => !this.hotbar[number]);
    const target = Number(slot ?? free);
    if (!(target >= 1 && target <= HOTBAR_SLOTS)) throw new Error("Invalid Hotbar slot requested");
    const hotbar = { ...this.hotbar, ...(fromSlot && { [fromSlot]: this.hotbar[target] }), [target]: macro?.id };
    return this.update({ hotbar }, { diff: false, recursive: false });
  }
}
