import { integer } from "../../../kernel/shape.ts";

export const CAP = 6;
export const MAX_POOL = 100;
export const poolSize = integer(1, MAX_POOL);

/** Six dice at most are rolled; each two beyond them are one automatic success. */
export const capped = (pool: number) => ({ dice: Math.min(pool, CAP), automatic: Math.max(0, pool - CAP) >> 1 });

export const isSuccess = (face: number) => face % 2 === 0;

export const countSuccesses = (faces: number[]) => faces.filter(isSuccess).length;

export function poolFormula(pool: number): string {
  const { dice, automatic } = capped(pool);
  return automatic ? `${dice}d6x + ${automatic}` : `${dice}d6x`;
}
