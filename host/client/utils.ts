import * as objects from "../common/objects.ts";
import { getRoute, isV14 } from "./boot.ts";
import { Collection } from "./collection.ts";
import { readOperators } from "./data/operators.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { h } from "./dom.ts";
import { deprecated } from "./strict.ts";

export function saveDataToFile(data: BlobPart, type: string, filename: string) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

function debounce<Args extends unknown[]>(callback: (...args: Args) => unknown, delay: number) {
  let timer: ReturnType<typeof setTimeout>;
  return function (this: unknown, ...args: Args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

/** Runs tasks one at a time, in the order they were added. */
export class Semaphore {
  #tail: Promise<unknown> = Promise.resolve();

  add<Args extends unknown[], Result>(
    task: (...args: Args) => Result | Promise<Result>,
    ...args: Args
  ): Promise<Result> {
    const result = this.#tail.then(() => task(...args));
    // The caller gets a promise of its own, so that a failure which it ignores is still reported.
    this.#tail = result.catch(() => undefined);
    return result.then();
  }
}

function mergeObject(
  original: objects.Data,
  other: objects.Data = {},
  options: objects.MergeOptions & { applyOperators?: boolean } = {},
) {
  if (isV14 && options.performDeletions) deprecated("performDeletions", "applyOperators");
  if (!isV14 || !options.applyOperators) return objects.mergeObject(original, other, options);
  return objects.mergeObject(original, readOperators(other), { ...options, performDeletions: true });
}

const { deepClone, duplicate, escapeHTML, expandObject, flattenObject } = objects;
const { getProperty, hasProperty, isEmpty, randomID, setProperty } = objects;

export const utils = {
  Collection,
  Semaphore,
  debounce,
  deepClone,
  duplicate,
  escapeHTML,
  expandObject,
  flattenObject,
  fromUuid,
  fromUuidSync,
  getProperty,
  getRoute,
  hasProperty,
  isEmpty,
  mergeObject,
  randomID,
  saveDataToFile,
  setProperty,
  isNewerVersion: (version: unknown, than: unknown) =>
    String(version).localeCompare(String(than), "en", { numeric: true }) > 0,
};
