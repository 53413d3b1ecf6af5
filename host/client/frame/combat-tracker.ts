import type { Combat, Combatant } from "../documents/combat.ts";
import { h } from "../dom.ts";
import { game } from "../game.ts";
import { onChange } from "./attempt.ts";
import { command, entryRow, refill, show } from "./widgets.ts";

function combatantRow(combat: Combat, combatant: Combatant) {
  const { id, name, img, initiative, isOwner, defeated } = combatant;
  const row = entryRow({
    id,
    name,
    img,
    detail: `${initiative === null ? "No initiative yet" : `Initiative ${initiative}`}${defeated ? ", defeated" : ""}`,
    open: () => show(combatant.actor?.sheet),
    commands: isOwner
      ? () => [
          ["Roll initiative", () => combat.rollInitiative([id])],
          [defeated ? "Mark as standing" : "Mark as defeated", () => combatant.update({ defeated: !defeated })],
          game.user.isGM && ["Remove", () => combatant.delete()],
        ]
      : undefined,
  });
  row.classList.add("combatant");
  if (combat.combatant === combatant) row.ariaCurrent = "true";
  return row;
}

function tracker(combat: Combat | null) {
  if (!combat)
    return h("p", { class: "hint" }, "No combat. A GM starts one with “Add to combat” in an actor’s options.");
  const { isGM } = game.user;
  return [
    h("p", { class: "hint" }, combat.started ? `Round ${combat.round}` : "Not started"),
    h(
      "ol",
      { class: "directory-list plain" },
      combat.turns.map((combatant) => combatantRow(combat, combatant)),
    ),
    combat.turns.some(({ isOwner, initiative }) => isOwner && initiative === null) &&
      command("Roll initiative", "dice-d20", () => combat.rollAll()),
    isGM && !combat.started && command("Begin combat", "play", () => combat.startCombat()),
    combat.started &&
      (isGM || combat.combatant?.isOwner) &&
      command("Next turn", "forward-step", () => combat.nextTurn()),
    isGM && command("End combat", "xmark", () => combat.delete()),
  ];
}

export function combatPanel() {
  const element = h("div", { id: "combat", class: "panel-body" });
  const draw = () => refill(element, tracker(game.combat));
  onChange(["Combat", "Combatant"], draw);
  draw();
  return element;
}
