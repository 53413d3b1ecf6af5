import { formGroup, h } from "../dom.ts";
import { DialogV2 } from "./dialog.ts";

interface PickerOptions {
  current?: string | null;
  callback?(path: string, picker: FilePicker): unknown;
}

/** Asks for a path instead of browsing the server. */
export class FilePicker {
  readonly options: PickerOptions;

  constructor(options: PickerOptions = {}) {
    this.options = options;
  }

  static get implementation() {
    return FilePicker;
  }

  async #ask() {
    const input = h("input", {
      type: "text",
      name: "path",
      value: this.options.current,
      autofocus: true,
      required: true,
    });
    const content = h("div", {}, formGroup("Path", input, "A file of this system, or a web address."));
    const answer = await DialogV2.input({ window: { title: "Choose a file" }, content, ok: { label: "Select" } });
    if (answer) await this.options.callback?.(answer.path as string, this);
  }

  async browse() {
    void this.#ask();
    return this;
  }

  render() {
    return this.browse();
  }
}
