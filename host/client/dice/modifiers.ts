export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  exploded?: boolean;
  success?: boolean;
  count?: number;
}

/** Reads a modifier's condition, such as the `>=4` of `cs>=4`. A bare modifier means `fallback`. */
export function condition(modifier: string, fallback: number): (face: number) => boolean {
  const [, comparison = "=", target] = /^[a-z]+([<>]=?|=)?(\d+)?$/i.exec(modifier) ?? [];
  const limit = Number(target ?? fallback);
  return (face) => comparison.includes(face < limit ? "<" : face > limit ? ">" : "=");
}

export function keep(results: DieResult[], modifier: string) {
  const direction = /^kl/i.test(modifier) ? 1 : -1;
  const ranked = results.filter(({ active }) => active).sort((a, b) => direction * (a.result - b.result));
  for (const result of ranked.slice(Number(/\d+/.exec(modifier)?.[0] ?? 1))) {
    Object.assign(result, { active: false, discarded: true });
  }
}

export function count(results: DieResult[], isSuccess: (face: number) => boolean) {
  for (const result of results) {
    result.success = isSuccess(result.result);
    result.count = Number(result.success);
  }
}

export const totalOf = (results: DieResult[]) =>
  results.reduce((total, { active, count, result }) => total + (active ? (count ?? result) : 0), 0);
