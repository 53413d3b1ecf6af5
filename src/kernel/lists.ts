export const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));

/** Without the entry if it was there, and otherwise with it. */
export const toggled = <T>(list: T[], entry: T) =>
  list.includes(entry) ? list.filter((each) => each !== entry) : [...list, entry];

/** The entries of a keyed map, oldest first, in an order that every client agrees on. */
export const inOrder = <T extends { order: number }>(map: Record<string, T>) =>
  Object.entries(map).sort(([idA, a], [idB, b]) => a.order - b.order || (idA < idB ? -1 : 1));

export const nextOrder = (map: Record<string, { order: number }>) => (inOrder(map).at(-1)?.[1].order ?? 0) + 1;
