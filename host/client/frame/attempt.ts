import { worldChanges } from "../documents/written.ts";
import { notificationList, notifications } from "../notifications.ts";
import { messageOf, escapeHTML } from "../../common/objects.ts";

/** Runs something that the user asked the frame to do, and tells them if it is refused. */
export async function attempt(task: () => unknown) {
  try {
    await task();
  } catch (error) {
    // A refusal by the server is already on screen.
    if (notificationList.lastElementChild?.textContent !== messageOf(error))
      notifications.error(escapeHTML(messageOf(error)));
  }
}

export function onChange(types: string[], listener: () => unknown) {
  for (const type of types) worldChanges.addEventListener(type, () => void listener());
}
