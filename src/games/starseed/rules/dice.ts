export const LOWEST_SUCCESS = 5;

export const succeeds = (face: number) => face >= LOWEST_SUCCESS;

export const successesIn = (faces: number[]) => faces.filter(succeeds).length;
