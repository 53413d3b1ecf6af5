// A GM who has joined twice may be handed a request in both tabs. Each write names its request in its options, which
// reach every client, so the slower tab knows that the work is done.
import { valueAt } from "../../kernel/changes.ts";

export interface Receipt {
  request: string;
  /** The card that it made or continued. */
  card: string | null;
}

const receipts = new Map<string, Receipt>();

/** New for each write, because Foundry adds to the object that it is given. */
export const optionsWith = (receipt?: Receipt): object => (receipt ? { waymark: { ...receipt } } : {});

/** The hooks that follow a write end with its options and its user's id. */
function note(...args: unknown[]): void {
  const receipt = valueAt(args.at(-2), ["waymark"]) as Receipt | undefined;
  if (receipt) receipts.set(receipt.request, receipt);
}

export function collectReceipts(): void {
  const hooks = ["updateActor", "createItem", "updateItem", "deleteItem", "updateChatMessage"] as const;
  for (const hook of hooks) Hooks.on(hook, note);
}

export const receiptFor = (request: string): Receipt | undefined =>
  receipts.get(request) ?? (game.messages.has(request) ? { request, card: request } : undefined);
