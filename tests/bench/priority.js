import { readdirSync } from "node:fs";
import { constants, setPriority } from "node:os";

/**
 * Puts all of a browser's threads behind its pages' main threads, for good. A profiler reads the clock, so on few cores it
 * would count as a page's own the time that the page waits while another is being painted. Linux only.
 */
export async function pagesFirst(browser) {
  const session = await browser.newBrowserCDPSession();
  for (const { id, type } of (await session.send("SystemInfo.getProcessInfo")).processInfo) {
    try {
      const threads = readdirSync(`/proc/${id}/task`).map(Number);
      const others = threads.filter((thread) => type !== "renderer" || thread !== id);
      for (const thread of others) setPriority(thread, constants.priority.PRIORITY_LOW);
    } catch (error) {
      // A closed page's process may end meanwhile.
      if (error.code !== "ENOENT" && error.info?.code !== "ESRCH") throw error;
    }
  }
  await session.detach();
}
