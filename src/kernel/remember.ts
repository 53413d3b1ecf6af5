/** Keeps the answers for the `most` keys that were asked for last. The answers are shared: never edit them. */
export function remembering<K, V>(most: number, compute: (key: K) => V): (key: K) => V {
  const answers = new Map<K, V>();
  return (key) => {
    const answer = answers.has(key) ? (answers.get(key) as V) : compute(key);
    answers.delete(key);
    answers.set(key, answer);
    if (answers.size > most) answers.delete(answers.keys().next().value as K);
    return answer;
  };
}
