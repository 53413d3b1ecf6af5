import { type Checks, Skipped } from "./check.ts";
import { Scratch } from "./scratch.ts";

const LIMIT_SECONDS = 60;

export interface Result {
  name: string;
  status: "passed" | "FAILED" | "skipped";
  detail: string;
}

const wordsOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export async function runCheck(name: string, check: Checks[string]): Promise<Result> {
  const result: Result = { name, status: "passed", detail: "" };
  const scratch = new Scratch();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${LIMIT_SECONDS} seconds`)), LIMIT_SECONDS * 1000);
  });
  try {
    await Promise.race([check(scratch), late]);
  } catch (error) {
    result.status = error instanceof Skipped ? "skipped" : "FAILED";
    result.detail = wordsOf(error);
  }
  clearTimeout(timer);
  const left = (await scratch.close()).map((error) => `could not clean up: ${wordsOf(error)}`);
  return left.length ? { name, status: "FAILED", detail: [result.detail, ...left].filter(Boolean).join("; ") } : result;
}
