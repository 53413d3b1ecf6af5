import { mapValues, type Data } from "../common/objects.ts";
import { ActorSheetV2, ItemSheetV2 } from "./applications/actor-sheet.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { ContextMenu } from "./applications/context-menu.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DocumentSheetV2 } from "./applications/document-sheet.ts";
import { DragDrop } from "./applications/drag-drop.ts";
import { FilePicker } from "./applications/file-picker.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { registerHelpers } from "./applications/helpers.ts";
import { RichTextElement } from "./applications/inputs.ts";
import { registerSheet, unregisterSheet } from "./applications/sheet-registry.ts";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { EnrichedContentElement, TextEditor } from "./applications/text-editor.ts";
import { isV14 } from "./boot.ts";
import { CONFIG, documentConfig, getDocumentClass } from "./config.ts";
import { CONST } from "./constants.ts";
import { DataField } from "./data/data-field.ts";
import { DataModel, localizeDataModel, TypeDataModel } from "./data/data-model.ts";
import { ArrayField, SchemaField, SetField, TypedObjectField } from "./data/nested-fields.ts";
import { DELETE, ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import {
  BooleanField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  NumberField,
  ObjectField,
  StringField,
} from "./data/value-fields.ts";
import { DiceTerm, Die } from "./dice/die.ts";
import { FunctionTerm, ParentheticalTerm, PoolTerm } from "./dice/groups.ts";
import { Roll } from "./dice/roll.ts";
import { NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { Macro } from "./documents/macro.ts";
import { Folder, JournalEntry, JournalEntryPage, Setting } from "./documents/records.ts";
import { RollTable, TableResult } from "./documents/roll-table.ts";
import { Scene, TokenDocument } from "./documents/scene.ts";
import { User } from "./documents/user.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { Actors, Items } from "./documents/world-collection.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { keybindings } from "./keybindings.ts";
import { extendPrimitives } from "./primitives.ts";
import { settings } from "./settings.ts";
import { strict, unsupported } from "./strict.ts";
import { ui } from "./ui.ts";
import { utils } from "./utils.ts";

const documents = {
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};
const termTypes = { DiceTerm, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm };

/** Systems name these to unregister them, but nothing can be built on them. */
const v1Sheet = (name: string) =>
  function () {
    unsupported(`The V1 application ${name}`);
  };

const foundry = {
  CONST,
  abstract: { DataModel, Document, TypeDataModel },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig: { registerSheet, unregisterSheet }, FilePicker },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor },
  },
  appv1: { sheets: { ActorSheet: v1Sheet("ActorSheet"), ItemSheet: v1Sheet("ItemSheet") } },
  data: {
    fields: {
      ArrayField,
      BooleanField,
      DataField,
      DocumentIdField,
      DocumentUUIDField,
      FilePathField,
      HTMLField,
      NumberField,
      ObjectField,
      SchemaField,
      SetField,
      StringField,
      TypedObjectField,
    },
    ...(isV14 && { operators: { ForcedDeletion, ForcedReplacement } }),
  },
  dice: { Roll, terms: { ...termTypes, Die, RollTerm } },
  documents: { ...documents, collections: { Actors, CompendiumCollection, Items } },
  helpers: { Hooks, Localization: { localizeDataModel } },
  utils,
};

function namespace(name: string, members: Data): Data {
  const isNamespace = (value: unknown) => value?.constructor === Object && value !== CONST && value !== Hooks;
  return strict(
    name,
    mapValues(members, (value, key) => (isNamespace(value) ? namespace(`${name}.${key}`, value as Data) : value)),
  );
}

export function installGlobals() {
  for (const documentClass of Object.values(documents))
    documentConfig(documentClass.documentName).documentClass = documentClass;
  CONFIG.Dice.rolls.push(Roll);
  CONFIG.Dice.terms.d = Die;
  Object.assign(CONFIG.Dice.termTypes, termTypes);
  Object.assign(game, { settings, keybindings });
  Object.assign(globalThis, documents, {
    CONFIG,
    CONST,
    Handlebars,
    Hooks,
    Roll,
    fromUuid,
    fromUuidSync,
    game,
    getDocumentClass,
    ui,
  });
  Object.assign(globalThis, {
    foundry: namespace("foundry", foundry),
    canvas: strict("canvas", { ready: false, scene: null, tokens: undefined }),
  });
  if (isV14) Object.assign(globalThis, { _del: DELETE, _replace: ForcedReplacement.create, _loc: i18n.localize });
  customElements.define("prose-mirror", RichTextElement);
  customElements.define("enriched-content", EnrichedContentElement);
  extendPrimitives();
  registerHelpers();
}
