import { DOCUMENT_TYPES, type Snapshot } from "../common/protocol.ts";
import { CONFIG, documentConfig } from "./config.ts";
import { registerCoreSettings } from "./core-settings.ts";
import { localizeDataModel } from "./data/data-model.ts";
import { declaredTypes } from "./documents/fields.ts";
import { applyWritten, logFailure } from "./documents/written.ts";
import { registerCoreSheets } from "./frame/core-sheets.ts";
import { showFrame } from "./frame/frame.ts";
import { game } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { loadLanguage } from "./i18n.ts";
import { listenForKeys } from "./keybindings.ts";
import { notifications } from "./notifications.ts";
import { settings } from "./settings.ts";
import { answer, connect, isConnected, request } from "./socket.ts";
import { strict } from "./strict.ts";
import { loadCollection, loadWorld, resynchronise, setActive } from "./world.ts";
import "./styles/index.css";

const firstSnapshot = Promise.withResolvers<Snapshot>();
const socketListeners: [name: string, listener: (...args: unknown[]) => unknown][] = [];
/** What the server sent while the page was still starting. */
const backlog: (() => void)[] = [];
let joined = false;
let offline: { remove(): void } | undefined;

const whenReady =
  <Message>(handle: (message: Message) => unknown) =>
  (message: Message) => {
    if (game.ready) handle(message);
    else backlog.push(() => void handle(message));
  };

function runQuery(name: string, data: unknown, timeout?: number) {
  const handler = CONFIG.queries[name];
  if (!handler) throw new Error(`User query '${name}' is not registered`);
  return handler(data, { timeout });
}

function openSocket() {
  connect(
    {
      snapshot({ snapshot }) {
        offline?.remove();
        if (joined) whenReady(resynchronise)(snapshot);
        else firstSnapshot.resolve(snapshot);
        joined = true;
      },
      written: whenReady(({ written }) => applyWritten(written)),
      activity: whenReady(({ userId, active }) => setActive(userId, active)),
      query: whenReady(({ id, name, data, timeout }) => answer(id, () => runQuery(name, data, timeout))),
      emit: whenReady(({ name, args }) =>
        socketListeners.forEach(([wanted, listener]) => wanted === name && listener(...args)),
      ),
    },
    () => (offline = notifications.warn("The connection to the server was lost. Trying again.", { permanent: true })),
  );
  const socket = {
    get connected() {
      return isConnected();
    },
    on: (...listener: (typeof socketListeners)[number]) => void socketListeners.push(listener),
    emit: (name: string, ...args: unknown[]) => void request({ action: "emit", name, args }),
  };
  Object.assign(game, { socket: strict("game.socket", socket) });
}

function localizeTypes() {
  for (const name of Object.keys(DOCUMENT_TYPES)) {
    const { dataModels, typeLabels } = documentConfig(name);
    for (const type of declaredTypes(name)) typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values(dataModels))
      logFailure(`${model.name} has no valid schema`, () => localizeDataModel(model));
  }
}

async function start() {
  const snapshot = await firstSnapshot.promise;
  loadCollection("Setting", snapshot);
  Hooks.callAll("init");
  registerCoreSettings();
  listenForKeys();
  await loadLanguage(settings.get("core", "language") as string);
  localizeTypes();
  Hooks.callAll("i18nInit");
  loadWorld(snapshot);
  Hooks.callAll("setup");
  await showFrame();
  game.ready = true;
  for (const task of backlog.splice(0)) logFailure("Error while catching up with the server", task);
  Hooks.callAll("ready");
}

installGlobals();
registerCoreSheets();
openSocket();
// The system's modules run after this one, and before this event.
addEventListener("DOMContentLoaded", () => void start());
