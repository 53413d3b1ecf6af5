// One open sheet or window: its local state, and which of its parts need drawing.
import { mayDo } from "../../kernel/action.ts";
import type { Call } from "../../kernel/facts.ts";
import type { ActorState } from "../../kernel/model.ts";
import { actionsAtHand, type Game, loadPlay, type Play } from "../game.ts";
import { attempt } from "../i18n.ts";
import { gameTables, packItems } from "../library.ts";
import { act } from "../pipeline/act.ts";
import { readerFor, stateOf } from "../states.ts";
import { dropItem } from "./drag.ts";
import { Inputs } from "./inputs.ts";
import { morph } from "./morph.ts";
import { listenForPresses } from "./presses.ts";
import type { Controls, ScreenSpec, Tab, View } from "./spec.ts";
import { COMMON_PARTIALS, loadPartials } from "./templates.ts";

export interface Subject {
  spec: ScreenSpec;
  game?: Game;
  document?: Actor.Implementation | Item.Implementation;
  isEditable(): boolean;
}

interface Application {
  readonly element: HTMLElement;
  render(options: { local: Record<string, unknown> }): Promise<unknown>;
}

const LIMITED = { template: "limited", view: ({ self }: View) => ({ name: self.name, img: self.img }) };

export class Screen implements Controls {
  readonly subject: Subject;
  readonly inputs = new Inputs(this);
  readonly #application: Application;
  readonly #local: View["local"];
  readonly #parts = new Map<string, { context?: object; json?: string; element?: HTMLElement }>();
  #library: Pick<View, "tables" | "packItems"> = { tables: {}, packItems: {} };
  #play: Play | undefined;
  #lostFocus = false;

  constructor(application: Application, subject: Subject) {
    this.#application = application;
    this.subject = subject;
    this.#local = { tab: "", ...structuredClone(subject.spec.local) };
  }

  get element() {
    return this.#application.element;
  }

  get partIds() {
    return Object.keys(this.subject.spec.parts);
  }

  view(): View {
    const { document } = this.subject;
    const self = (document && stateOf(document)) as ActorState;
    return { ...readerFor(game.user), ...this.#library, self, local: this.#local, editable: this.subject.isEditable() };
  }

  act(call: Call, { actor, from }: { actor?: string; from?: string } = {}) {
    return act(actor ?? this.subject.document?.uuid ?? this.subject.spec.actor?.() ?? "", call, { from });
  }

  set(values: object) {
    Object.assign(this.#local, values);
    this.redraw();
  }

  /** The part around `stale` is drawn even if its data is the same, which puts the stored value back in a control. */
  redraw(stale?: Element) {
    for (const part of this.#parts.values()) if (stale && part.element?.contains(stale)) part.json = undefined;
    void attempt(() => this.#application.render({ local: {} }));
  }

  async prepare(local?: object): Promise<void> {
    Object.assign(this.#local, local);
    const { spec, game: owner } = this.subject;
    const uses = (kind: "tables" | "items") => owner && spec.uses?.includes(kind);
    const templates = Object.values(spec.parts).map(({ template }) => template);
    const [tables, items, play] = await Promise.all([
      uses("tables") ? gameTables(owner?.id ?? "") : (spec.tables?.() ?? []),
      uses("items") ? packItems(owner?.id ?? "") : {},
      loadPlay(owner),
      loadPartials([
        ...COMMON_PARTIALS,
        ...(this.#isLimited ? [LIMITED.template] : templates),
        ...(spec.partials ?? []),
      ]),
      spec.prepare?.(),
    ]);
    this.#play = play;
    this.#library = { tables: Object.fromEntries(tables.map((table) => [table.key, table])), packItems: items };
  }

  get #isLimited() {
    return this.subject.document?.limited ?? false;
  }

  /** The ids of the parts whose data has changed. */
  plan(isFirst: boolean): string[] {
    if (isFirst) this.#parts.clear();
    const { spec } = this.subject;
    const view = this.view();
    const tabs = spec.tabs?.(view) ?? [];
    const tab = (tabs.find(({ id }) => id === this.#local.tab) ?? tabs[0])?.id ?? "";
    const tabbed: View & { tabs: Tab[] } = { ...view, tabs, local: { ...this.#local, tab } };
    return Object.entries(spec.parts).flatMap(([id, declared], index) => {
      const part = this.#isLimited ? index === 0 && LIMITED : (declared.tab ?? tab) === tab && declared;
      const data = part && part.view(tabbed);
      const context = { id, data, partial: part && `waymark/${part.template}`, editable: view.editable };
      const json = JSON.stringify(context);
      const known = this.#parts.get(id);
      if (json === known?.json) return [];
      this.#parts.set(id, { ...known, context, json });
      return [id];
    });
  }

  contextOf(id: string) {
    return this.#parts.get(id)?.context;
  }

  /** Updates the parts that are on show, and gives the rest for Foundry to insert. */
  patch(rendered: Record<string, HTMLElement>): Record<string, HTMLElement> {
    const added: Record<string, HTMLElement> = {};
    for (const [id, fresh] of Object.entries(rendered)) {
      const part = this.#parts.get(id) ?? {};
      if (!part.element) part.element = added[id] = fresh;
      else {
        const focused = part.element.querySelector(":focus");
        morph(part.element, fresh, (from, to) => this.inputs.isTyping(from, to));
        this.#lostFocus ||= !!focused && !focused.isConnected;
      }
    }
    return added;
  }

  listen() {
    this.element.dataset.game = this.subject.game?.id ?? "";
    this.inputs.listen();
    listenForPresses(this);
  }

  drawn() {
    if (!this.subject.isEditable()) this.#lockControls();
    const content = this.element.querySelector(".window-content");
    const next = () => content?.querySelector<HTMLElement>("[data-focus]") ?? content?.querySelector("button");
    if (this.#lostFocus) next()?.focus({ preventScroll: true });
    this.#lostFocus = false;
    if (!this.#isLimited) this.subject.spec.drawn?.(this);
  }

  /** Foundry disables every control of a sheet that a user cannot edit, even those that only look. */
  #lockControls() {
    const view = this.view();
    const actions = actionsAtHand(this.#play);
    const controls = ".window-content :is(button, input, select, textarea)";
    for (const control of this.element.querySelectorAll<HTMLButtonElement>(controls)) {
      const { act: id, actor = view.self.uuid } = control.dataset;
      const action = actions.find((each) => each.id === id);
      const looks = control.matches("[data-set], [data-local], [data-view], [data-view] *");
      control.disabled = action ? !mayDo(action, view, actor) : !looks;
    }
  }

  saveTyping() {
    this.inputs.saveAll();
  }

  dropItem(event: DragEvent, item: Item.Implementation) {
    return attempt(() => dropItem(this, event, item));
  }

  dropActor(actor: Actor.Implementation) {
    return attempt(() => this.subject.spec.dropActor?.(this, actor.uuid));
  }
}
