// One open sheet or window: its local state, and which of its parts need drawing.
import { mayDo } from "../../kernel/action.ts";
import type { Call } from "../../kernel/facts.ts";
import type { ActorState } from "../../kernel/model.ts";
import { actionsAtHand, type Game, type Play } from "../game.ts";
import { attempt } from "../i18n.ts";
import { gameTables, packItems } from "../library.ts";
import { act } from "../pipeline/act.ts";
import { readerFor, stateOf } from "../states.ts";
import { keepControlKeys } from "./control-keys.ts";
import { dropItem } from "./drag.ts";
import { Inputs } from "./inputs.ts";
import { Panel } from "./panel.ts";
import { listenForPresses } from "./presses.ts";
import type { Controls, Part, ScreenSpec, View } from "./spec.ts";

export interface Subject {
  spec: ScreenSpec;
  game?: Game;
  play?: Play;
  document?: Actor.Implementation | Item.Implementation;
  isEditable(): boolean;
}

interface Application {
  readonly element: HTMLElement;
  render(options: { local: Record<string, unknown> }): Promise<unknown>;
}

/** The tab to draw, and what each part on show has prepared. */
export interface Prepared {
  tab: string;
  results: Map<Part, unknown>;
}

const LIMITED: Part = { template: "limited", view: ({ self }) => ({ name: self.name, img: self.img }) };

export class Screen implements Controls {
  readonly subject: Subject;
  readonly inputs = new Inputs(this);
  readonly #application: Application;
  readonly #local: View["local"];
  readonly #panels: Map<string, Panel>;
  readonly #library: Pick<View, "tables" | "packItems"> = { tables: {}, packItems: {} };
  #lostFocus = false;

  constructor(application: Application, subject: Subject) {
    this.#application = application;
    this.subject = subject;
    this.#local = { tab: "", ...structuredClone(subject.spec.local) };
    const isTyping = (shown: Element, fresh: Element) => this.inputs.isTyping(shown, fresh);
    this.#panels = new Map(Object.keys(subject.spec.parts).map((id) => [id, new Panel(id, isTyping)]));
  }

  get element() {
    return this.#application.element;
  }

  view(): View {
    const { document } = this.subject;
    const self = (document && stateOf(document)) as ActorState;
    return { ...readerFor(game.user), ...this.#library, self, local: this.#local, editable: this.subject.isEditable() };
  }

  act(call: Call, { actor, from }: { actor?: string; from?: string } = {}) {
    return act(actor ?? this.subject.document?.uuid ?? this.subject.spec.actor?.() ?? "", call, { from });
  }

  remember(values?: object) {
    Object.assign(this.#local, values);
  }

  set(values: object) {
    this.remember(values);
    this.redraw();
  }

  redraw() {
    void attempt(() => this.#application.render({ local: {} }));
  }

  /** Puts the stored value back in a control. */
  reset(control: Element) {
    for (const panel of this.#panels.values()) if (panel.element.contains(control)) panel.forget();
    this.redraw();
  }

  get #isLimited() {
    return this.subject.document?.limited ?? false;
  }

  /** The view with its tab settled, and the parts that are on show. */
  #layout(wanted: string) {
    const { spec } = this.subject;
    const view = this.view();
    const tabs = spec.tabs?.(view) ?? [];
    const tab = (tabs.find(({ id }) => id === wanted) ?? tabs[0])?.id ?? "";
    const all = Object.entries(spec.parts);
    const parts = new Map(
      this.#isLimited
        ? all.slice(0, 1).map(([id]) => [id, LIMITED])
        : all.filter(([, part]) => (part.tab ?? tab) === tab),
    );
    return { parts, view: { ...view, tabs, local: { ...this.#local, tab } } };
  }

  /** Loads what the parts on show need, and nothing for the others. */
  async prepare(): Promise<Prepared> {
    const { spec, game: owner } = this.subject;
    const { parts, view } = this.#layout(this.#local.tab);
    const needs = new Set(parts.values().map(({ uses }) => uses));
    const [results, tables, items] = await Promise.all([
      Promise.all(parts.values().map(async (part) => [part, await part.prepare?.(view)] as const)),
      needs.has("tables") && (spec.tables?.() ?? gameTables(owner?.id ?? "")),
      needs.has("items") && packItems(owner?.id ?? ""),
    ]);
    if (tables) this.#library.tables = Object.fromEntries(tables.map((table) => [table.key, table]));
    if (items) this.#library.packItems = items;
    return { tab: view.local.tab, results: new Map(results) };
  }

  /** Draws only what was prepared. Whatever has brought other parts on show meanwhile has asked for a render too. */
  draw(content: HTMLElement, { tab, results }: Prepared) {
    const { parts, view } = this.#layout(tab);
    const focused = content.querySelector<HTMLElement>(":focus");
    const action = focused?.dataset.act;
    for (const [id, panel] of this.#panels) {
      const part = parts.get(id);
      const data = !!part && results.has(part) && part.view(view, results.get(part) as never);
      panel.show(part?.template ?? "", data, view.editable);
      const parent = (part?.inside && content.querySelector(part.inside)) || content;
      if (panel.element.parentElement !== parent) parent.append(panel.element);
    }
    // Patching can turn a button into its neighbour, or move a control, which drops its focus.
    this.#lostFocus = !!focused && (!focused.isConnected || focused.dataset.act !== action);
    if (!this.#lostFocus && !focused?.matches(":focus")) focused?.focus({ preventScroll: true });
  }

  listen() {
    this.inputs.listen();
    listenForPresses(this);
    keepControlKeys(this.element);
  }

  drawn() {
    if (!this.subject.isEditable()) this.#lockControls();
    const content = this.element.querySelector(".window-content");
    const next = () => content?.querySelector<HTMLElement>("[data-focus]") ?? content?.querySelector("button");
    if (this.#lostFocus) next()?.focus({ preventScroll: true });
    if (!this.#isLimited) this.subject.spec.drawn?.(this);
  }

  /** Foundry disables every control of a sheet that a user cannot edit, even those that only look. */
  #lockControls() {
    const view = this.view();
    const actions = actionsAtHand(this.subject.play);
    const controls = ".window-content :is(button, input, select, textarea)";
    for (const control of this.element.querySelectorAll<HTMLButtonElement>(controls)) {
      const { act: id, actor = view.self.uuid } = control.dataset;
      const action = actions.find((each) => each.id === id);
      const looks = control.matches("[data-set], [data-local], [data-view], [data-view] *");
      control.disabled = action ? !mayDo(action, view, actor) : !looks;
    }
  }

  dropItem(event: DragEvent, item: Item.Implementation) {
    return attempt(() => dropItem(this, event, item));
  }

  dropActor(actor: Actor.Implementation) {
    return attempt(() => this.subject.spec.dropActor?.(this, actor.uuid));
  }
}
