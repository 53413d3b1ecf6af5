export interface DiceRequest {
  formula: string;
  /** The Roll subclass that throws it, by name. */
  roll?: string;
  /** Kept with the roll, for that class. */
  options?: Record<string, number | string | boolean>;
  /** For GMs only: kept off the message, so that no 3D die shows it. Mark the facts about it `secret` too. */
  secret?: boolean;
  /** One of many: never asks for physical dice. */
  bulk?: boolean;
}

export interface Thrown {
  /** In the order thrown, with extra dice from explosions at the end. */
  faces: number[];
  total: number;
}

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export const facesOf = (sides: number) => Array.from({ length: sides }, (_, i) => i + 1);
