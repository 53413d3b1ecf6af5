// Reads a list, as people paste one from a book, a blog or a spreadsheet, into the rows of a table.
import { refuse } from "./text.ts";

const MAX_ROWS = 1000;
const MAX_CHARACTERS = 200_000;

export interface PastedList {
  title: string;
  formula: string;
  rows: { low: number; high: number; name: string }[];
}

interface Line {
  /** As pasted, for messages. */
  source: string;
  /** Without its bullet. */
  plain: string;
  bulleted: boolean;
  /** Where it starts with a number or a range. `marked` is false if only a space follows, as in "3 goblins". */
  numbered?: { low: number; high: number; name: string; marked: boolean };
}

const BULLET = /^(?:[-*+–—]\s+|[•◦▪‣·●]\s*)/;
const NUMBER =
  /^[([]?(\d{1,4})(?:\s*(?:[-–—−]|to|\.\.)\s*(?!\1\b)(\d{1,4})(?=[\s.):\],;|]|$))?(?:(\.(?!\d)|,(?!\d{3})|[):\]]|\s*[|\t–—:;]|\s+-\s|$)|\s)\s*(.*)$/s;
const COLUMN_HEADS = /^(?:\d*[dw][\d%]+|roll|die|dice|#|no\.?)\s*(?:[|\t,;]|\s{2}|\s(?=result))|^\d*[dw][\d%]+$/i;

const unquoted = (text: string) => /^"(.*)"$/s.exec(text)?.[1]?.replaceAll('""', '"') ?? text;
const tidy = (text: string) =>
  unquoted(text.trim().replace(/",$/, '"'))
    .replace(/\s*[|\t]\s*/g, " – ")
    .replace(/\s+/g, " ");

/** On percentile dice, 00 is 100. */
const face = (digits: string) => (digits === "00" ? 100 : Number(digits));

function readLine(source: string): Line {
  const unbulleted = source.replace(BULLET, "").replace(/^"(\d[^"]{0,12})"/, "$1");
  const [, low, high = low, mark, rest = ""] = NUMBER.exec(unbulleted) ?? [];
  const numbered =
    low && high
      ? { low: face(low), high: face(high), name: tidy(rest), marked: mark !== undefined || high !== low }
      : undefined;
  return { source, plain: tidy(unbulleted), bulleted: BULLET.test(source), numbered };
}

const isD66 = (numbers: number[]) =>
  numbers.length === 36 && numbers.every((n, i) => n === 11 + Math.floor(i / 6) * 10 + (i % 6));

/** Numbers are the list's own if they are punctuated, or count upwards. "3 goblins" and "2 wolves" are plain rows. */
function isNumbered(lines: Line[]): boolean {
  const numbers = lines.flatMap(({ numbered }) => numbered ?? []);
  const rising = numbers.every(({ low }, i) => !i || low > (numbers[i - 1]?.high ?? 0));
  const counts = numbers.length > 1 && rising && [1, 2, 11].includes(numbers[0]?.low ?? 0);
  return numbers.length * 3 >= lines.length && (isPunctuated(lines) || counts);
}

const isPunctuated = (lines: Line[]) =>
  lines.filter(({ numbered }) => numbered?.marked).length * 2 > lines.filter(({ numbered }) => numbered).length;

const inOrder = (names: string[]) => names.map((name, i) => ({ low: i + 1, high: i + 1, name }));

function numberedRows(lines: Line[]): PastedList["rows"] {
  const punctuated = isPunctuated(lines);
  const rows: (PastedList["rows"][number] & { source: string })[] = [];
  for (const { source, plain, numbered } of lines) {
    const last = rows.at(-1);
    const follows = numbered?.low === (last?.high ?? 0) + 1;
    if (numbered && (numbered.marked || !punctuated || follows)) rows.push({ ...numbered, source });
    // A line without a number goes on from the one above, as in text copied from a PDF.
    else if (last) last.name = `${last.name} ${plain}`.trim();
  }
  // Markdown's "1. 1. 1." and a d66's 11 to 66 both mean one chance each.
  const even = rows.every(({ high }) => high === 1) || isD66(rows.map(({ low }) => low));
  const sorted = even ? rows : rows.toSorted((a, b) => a.low - b.low);
  sorted.forEach(({ low, high, name, source: line }, i) => {
    const expected = (sorted[i - 1]?.high ?? low - 1) + 1;
    if (!name) refuse("list.blank", { line });
    if (high < low) refuse("list.backwards", { line });
    if (low !== expected && !even) refuse("list.order", { line, expected });
  });
  return even ? inOrder(rows.map(({ name }) => name)) : sorted.map(({ low, high, name }) => ({ low, high, name }));
}

/** 2 to 12 is 2d6 and 3 to 18 is 3d6. Any other range is one even die. */
function formulaFor(low: number, high: number): string {
  const sides = high / low;
  if (low === 1 || (low <= 4 && [4, 6, 8, 10, 12, 20].includes(sides))) return `${low}d${sides}`;
  return `1d${high - low + 1} ${low ? "+" : "-"} ${Math.abs(low - 1)}`;
}

export function readList(pasted: string): PastedList {
  const tooLong = () => refuse("list.tooLong", { rows: MAX_ROWS, characters: MAX_CHARACTERS });
  if (pasted.length > MAX_CHARACTERS) tooLong();
  // A spreadsheet or a Markdown table leaves separators at the ends of lines, and whole lines of them.
  const trimmed = pasted.split(/\r\n?|\n/).map((line) => line.match(/[^\s|,;](?:.*[^\s|,;])?,?/)?.[0] ?? "");
  const filled = trimmed.filter((line) => /[^\s|:=_*–—-]/.test(line));
  const [only = ""] = filled;
  const lines = (filled.length === 1 ? only.split(only.includes(";") ? ";" : ",") : filled).map((line) =>
    readLine(line.trim()),
  );
  if (lines.length > 5 * MAX_ROWS) tooLong();

  const numbered = isNumbered(lines);
  const bulleted = lines.filter((line) => line.bulleted).length * 2 >= lines.length;
  const afterFirst = trimmed.slice(trimmed.indexOf(only) + 1, trimmed.findLastIndex(Boolean));
  const standsApart = lines.length > 2 && afterFirst.lastIndexOf("") === 0;
  const namesDice = lines.findLastIndex(({ source }) => /^\d*d\d+\b|\(\d*d\d+\)$/i.test(source)) === 0;
  const titled = lines.length > 1 && (/^#|:$/.test(only) || namesDice || standsApart);
  const start = numbered
    ? lines.findIndex((line) => line.numbered)
    : bulleted
      ? lines.findIndex((line) => line.bulleted)
      : Number(titled);

  const body = lines.slice(Math.max(start, 0));
  const rows = numbered ? numberedRows(body) : inOrder(body.map(({ plain }) => plain).filter(Boolean));
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return refuse("list.empty");
  if (rows.length > MAX_ROWS) tooLong();
  const title = lines.slice(0, start).find(({ source }) => !COLUMN_HEADS.test(source))?.plain ?? "";
  return {
    title: title.replace(/^[#*\s]+|[:*,\s]+$/g, ""),
    formula: formulaFor(first.low, last.high),
    rows: rows.map((row) => ({ ...row, name: row.name.replace(/,$/, "") })),
  };
}
