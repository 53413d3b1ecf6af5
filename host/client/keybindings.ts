import { isTyping } from "./dom.ts";
import { game } from "./game.ts";
import { strict } from "./strict.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyAction {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  repeat?: boolean;
  onDown?(context: object): unknown;
  onUp?(context: object): unknown;
}

const actions = new Map<string, KeyAction>();
let listening = false;

export const bindingsOf = (action: KeyAction) => [...(action.uneditable ?? []), ...(action.editable ?? [])];

export const keybindings = strict("game.keybindings", {
  actions,
  register(namespace: string, name: string, action: KeyAction) {
    if (listening) throw new Error("You cannot register a Keybinding after the init hook");
    actions.set(`${namespace}.${name}`, action);
  },
});

function onKey(event: KeyboardEvent) {
  if (!game.ready || isTyping(event)) return;
  const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
  const matches = ({ key, modifiers = [] }: Binding) =>
    key === event.code && Object.entries(held).every(([name, down]) => down === modifiers.includes(name));
  const up = event.type === "keyup";
  const context = { event, key: event.code, up, isAlt: held.Alt, isControl: held.Control, isShift: held.Shift };
  for (const action of actions.values()) {
    if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) continue;
    if (bindingsOf(action).some(matches) && action[up ? "onUp" : "onDown"]?.(context)) return event.preventDefault();
  }
}

export function listenForKeys() {
  listening = true;
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
}
