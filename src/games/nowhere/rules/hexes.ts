// A hex is a number, row × 100 + column. People know it by a name such as C7.
import { defineHex, Direction, distance, hexToOffset, neighborOf, type Point, pointToCube } from "honeycomb-grid";
import { refuse } from "../../../kernel/text.ts";
import { MAX } from "./models.ts";

export interface Size {
  cols: number;
  rows: number;
}

/** Pointy-topped with a radius of 1; odd rows lie half a hex to the right. */
const Hex = defineHex();
const first = new Hex();
export const HEX_WIDTH = first.width;
export const CORNERS = first.corners;

const CLOCKWISE = [Direction.E, Direction.SE, Direction.SW, Direction.W, Direction.NW, Direction.NE];
export const DIRECTIONS = [...CLOCKWISE.keys()];

// The library's objects are too slow for ten thousand hexes a frame, so its answers are kept in tables.
const STEPS = [0, 1].flatMap((row) =>
  CLOCKWISE.map((direction) => {
    const next = neighborOf(new Hex({ col: 0, row }), direction);
    return { col: next.col, row: next.row - row };
  }),
);
const ROW_STARTS = Array.from({ length: MAX.side }, (_, row) => {
  const { x, y } = new Hex({ col: 0, row });
  return { x, y };
});

export const hexAt = (col: number, row: number) => row * MAX.side + col;
export const colOf = (hex: number) => hex % MAX.side;
export const rowOf = (hex: number) => Math.floor(hex / MAX.side);
const offsetOf = (hex: number) => ({ col: colOf(hex), row: rowOf(hex) });

/** Undefined off the map. */
export const hexOn = ({ cols, rows }: Size, col: number, row: number) =>
  col >= 0 && row >= 0 && col < cols && row < rows ? hexAt(col, row) : undefined;

export function centreOf(hex: number): Point {
  const start = ROW_STARTS[rowOf(hex)] ?? first;
  return { x: start.x + colOf(hex) * HEX_WIDTH, y: start.y };
}

export function hexUnder(size: Size, point: Point) {
  const { col, row } = hexToOffset(new Hex(pointToCube(first, point)));
  return hexOn(size, col, row);
}

/** Directions count clockwise from east. */
export function neighbour(size: Size, hex: number, direction: number) {
  const step = STEPS[(rowOf(hex) % 2) * 6 + (direction % 6)];
  return step && hexOn(size, colOf(hex) + step.col, rowOf(hex) + step.row);
}

export const apart = (a: number, b: number) => distance(first, offsetOf(a), offsetOf(b));

/** The hexes of the map in a block of columns and rows, both ends included. */
export function block(size: Size, left: number, top: number, right: number, bottom: number): number[] {
  const hexes = [];
  for (let row = Math.max(0, top); row <= Math.min(bottom, size.rows - 1); row++) {
    for (let col = Math.max(0, left); col <= Math.min(right, size.cols - 1); col++) hexes.push(hexAt(col, row));
  }
  return hexes;
}

export const allHexes = (size: Size) => block(size, 0, 0, size.cols, size.rows);

export function within(size: Size, centre: number, radius: number): number[] {
  const { col, row } = offsetOf(centre);
  const near = block(size, col - radius, row - radius, col + radius, row + radius);
  return near.filter((hex) => apart(centre, hex) <= radius);
}

/** A to Z, then AA. */
export const columnName = (col: number): string =>
  (col < 26 ? "" : columnName(Math.floor(col / 26) - 1)) + String.fromCharCode(65 + (col % 26));

export const hexName = (hex: number) => `${columnName(colOf(hex))}${rowOf(hex) + 1}`;

const COLUMNS = new Map(Array.from({ length: MAX.side }, (_, col) => [columnName(col), col]));

export function hexNamed(size: Size, name: string): number {
  if (!size.cols) refuse("nowhere.refuse.noMap");
  const [, letters = "", digits] = /^([A-Z]+)[\s.,:-]*(\d+)$/.exec(name.toUpperCase()) ?? [];
  return (
    hexOn(size, COLUMNS.get(letters) ?? -1, Number(digits) - 1) ??
    refuse("nowhere.refuse.hex", { name, last: hexName(hexAt(size.cols - 1, size.rows - 1)) })
  );
}
