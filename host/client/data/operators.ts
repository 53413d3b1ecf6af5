import { isPlain, type Data } from "../../common/objects.ts";
import { isV14 } from "../boot.ts";
import { deprecated } from "../strict.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static create = (value: unknown) => new ForcedReplacement(value);
}

export const DELETE = new ForcedDeletion();

/** Turns a system's changes into the `-=key` and `==key` form that the stand-in uses inside. */
export function readOperators(changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isV14 && /^[-=]=/.test(key)) deprecated(`The key "${key}"`, "_del or _replace");
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of the deletion key "${key}" must be null.`);
    if (value instanceof ForcedDeletion) result[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) result[`==${key}`] = value.value;
    else result[key] = isPlain(value) ? readOperators(value) : value;
  }
  return result;
}

/** Changes as this core shows them to hooks. */
export function showOperators(changes: Data): Data {
  if (!isV14) return changes;
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) result[key.slice(2)] = DELETE;
    else result[key] = isPlain(value) ? showOperators(value) : value;
  }
  return result;
}
