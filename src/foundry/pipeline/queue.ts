const tails = new Map<string, Promise<unknown>>();

/** Runs work after all earlier work under the same key has ended. */
export function inTurn<T>(key: string, work: () => Promise<T>): Promise<T> {
  const result = (tails.get(key) ?? Promise.resolve()).then(work);
  tails.set(
    key,
    result.catch(() => {}),
  );
  return result;
}
