const MS_AT_A_STRETCH = 6;

/** Collects what a lazy iterator gives, pausing so that long work never holds the page for a frame. */
export async function unhurried<T>(work: Iterable<T>): Promise<T[]> {
  const all: T[] = [];
  let since = performance.now();
  for (const each of work) {
    if (all.push(each) % 10 || performance.now() - since < MS_AT_A_STRETCH) continue;
    await new Promise((go) => setTimeout(go));
    since = performance.now();
  }
  return all;
}
