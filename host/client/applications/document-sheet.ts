import { expandObject, getProperty, mergeObject, type Data } from "../../common/objects.ts";
import { LEVELS } from "../../common/permissions.ts";
import { readOperators } from "../data/operators.ts";
import { labelOf, typeLabel } from "../documents/dialogs.ts";
import type { Document } from "../documents/document.ts";
import { game } from "../game.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { RenderOptions } from "./options.ts";

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  options: Data = {},
) {
  if (!this.isEditable) return;
  const { updateData, ...operation } = options;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, updateData as Data),
    operation,
  );
}

function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement) {
  if (target.tagName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
  const callback = async (path: string) => {
    target.setAttribute("src", path);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  return new FilePicker({
    current: getProperty(this.document._source, target.dataset.edit ?? "") as string,
    callback,
  }).browse();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  override _initializeApplicationOptions(given: Data) {
    const options = super._initializeApplicationOptions(given);
    options.uniqueId = `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`;
    return options;
  }

  get document() {
    return this.options.document as Document;
  }

  override get title() {
    const { documentName, type, name } = this.document;
    return `${type ? typeLabel(documentName, type) : labelOf(documentName)}: ${name}`;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }

  get isEditable() {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  override _canRender() {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
  }

  override _configureRenderOptions(options: RenderOptions) {
    super._configureRenderOptions(options);
    if (options.renderContext === `update${this.document.documentName}` && "name" in (options.renderData as Data)) {
      options.window = { title: this.title, ...options.window };
    }
  }

  override async _prepareContext(options?: RenderOptions): Promise<Data> {
    const { document } = this;
    const context = { document, source: document._source, fields: document.schema.fields, editable: this.isEditable };
    return { ...(await super._prepareContext(options)), ...context, user: game.user, rootId: this.id };
  }

  override async _onFirstRender(context: Data, options: RenderOptions) {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions) {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled: boolean) {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(options: Data) {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended) {
    return expandObject(formData.object);
  }

  /** Throws if the form would make the document invalid. */
  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data) {
    const data = mergeObject(this._processFormData(event, form, formData), updateData);
    (this.document.constructor as typeof Document).revise(this.document._source, readOperators(data));
    return data;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, data: Data, operation?: Data) {
    await this.document.update(data, operation);
  }
}
