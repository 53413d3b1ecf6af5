/** Keeps the `most` answers that were worked out last. The answers are shared: never edit them. */
export function remembering<K, V>(most: number, compute: (key: K) => V): (key: K) => V {
  const answers = new Map<K, V>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, compute(key));
    if (answers.size > most) answers.delete(answers.keys().next().value as K);
    return answers.get(key) as V;
  };
}
