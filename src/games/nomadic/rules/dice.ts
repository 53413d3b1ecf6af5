export const DICE = [4, 6, 8, 10, 12] as const;
export const DETERMINATION_DIE = 12;

export type Result = "fail" | "cost" | "success";

export const resultOf = (face: number): Result => (face <= 2 ? "fail" : face <= 4 ? "cost" : "success");

export const stepDown = (die: number) => Math.max(4, die - 2);
