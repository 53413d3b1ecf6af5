import { type Checks, equal, present, until } from "../check.ts";
import { needActiveGM } from "../core.ts";
import type { Scratch } from "../scratch.ts";
import { readyMade, stored } from "../waymark.ts";

interface Sheet {
  element: HTMLElement;
  _renderHTML(...args: unknown[]): Promise<unknown>;
  render(options?: object): Promise<unknown>;
  close(options: object): Promise<unknown>;
}

async function open(scratch: Scratch, document: { sheet: unknown }): Promise<Sheet> {
  const sheet = present(document.sheet, "the sheet") as Sheet;
  scratch.after(() => sheet.close({ animate: false }));
  await sheet.render({ force: true });
  return sheet;
}

const nameBox = ({ element }: Sheet) =>
  present(element.querySelector<HTMLInputElement>('input[name="name"]'), "the name box");

const opensEach = (kind: "Actor" | "Item") => async (scratch: Scratch) => {
  const types = Object.keys(CONFIG[kind].dataModels);
  present(types[0], `a type of ${kind}`);
  for (const type of types) {
    const sheet = await open(scratch, await scratch.create(kind, { type }));
    present(sheet.element.querySelector(".window-content .wm-part:not([hidden])"), `a part of the ${type} sheet`);
    await sheet.close({ animate: false });
  }
};

async function nomadSheet(scratch: Scratch) {
  const actor = await scratch.actor(await readyMade("nomadic", "nomad"));
  return { actor, sheet: await open(scratch, actor) };
}

export const sheets: Checks = {
  "every actor type's sheet opens": opensEach("Actor"),
  "every item type's sheet opens": opensEach("Item"),

  async "an update redraws the sheet in place"(scratch) {
    const { actor, sheet } = await nomadSheet(scratch);
    const [box, parts] = [nameBox(sheet), sheet.element.querySelectorAll(".wm-part").length];
    await actor.update({ name: "Renamed" });
    await until(() => nameBox(sheet).value === "Renamed", "the new name");
    equal([nameBox(sheet) === box, sheet.element.querySelectorAll(".wm-part").length], [true, parts], "box and parts");
  },

  async "an update that arrives during a render is drawn too"(scratch) {
    const { actor, sheet } = await nomadSheet(scratch);
    const renderHTML = sheet._renderHTML.bind(sheet);
    sheet._renderHTML = async (...args) => {
      sheet._renderHTML = renderHTML;
      await actor.update({ name: "Meanwhile" });
      return renderHTML(...args);
    };
    await sheet.render();
    await until(() => nameBox(sheet).value === "Meanwhile", "the new name");
  },

  async "a change saves its own field only"(scratch) {
    const { actor, sheet } = await nomadSheet(scratch);
    const before = stored(actor, "system");
    present(sheet.element.querySelector<HTMLInputElement>('[name="system.pronouns"]'), "a second box").value = "unsent";
    const box = Object.assign(nameBox(sheet), { value: "Typed" });
    for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
    await until(() => actor.name === "Typed", "the typed name");
    equal(stored(actor, "system"), before, "the other fields");
  },

  async "text that is being typed is saved when the sheet closes"(scratch) {
    const { actor, sheet } = await nomadSheet(scratch);
    Object.assign(nameBox(sheet), { value: "Unfinished" }).dispatchEvent(new Event("input", { bubbles: true }));
    await sheet.close({ animate: false });
    await until(() => actor.name === "Unfinished", "the typed name");
  },

  async "a button works after the sheet has been closed and opened again"(scratch) {
    needActiveGM();
    const { actor, sheet } = await nomadSheet(scratch);
    await sheet.close({ animate: false });
    await sheet.render({ force: true });
    let done = 0;
    scratch.on("waymark.action", (call: { actor?: unknown }) => void (done += Number(call.actor === actor)));
    present(sheet.element.querySelector<HTMLElement>('[data-act="nomadic.check"]'), "a skill's button").click();
    await until(() => done, "the action");
    equal(game.messages.filter(({ speaker }) => speaker.actor === actor.id).length, 1, "cards");
  },
};
