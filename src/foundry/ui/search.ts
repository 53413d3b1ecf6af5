export const searchable = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether a `searchable` text holds every word of a search, whatever their case and accents. */
export function matcher(search: string): (text: string) => boolean {
  const words = searchable(search).split(/\s+/);
  return (text) => words.every((word) => text.includes(word));
}
