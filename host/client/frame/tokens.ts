import type { Actor } from "../documents/actor.ts";
import { Combat } from "../documents/combat.ts";
import { Scene, type TokenDocument } from "../documents/scene.ts";
import { game } from "../game.ts";

/** Puts a token on the active scene, making one if need be. `reuse` takes a linked actor's existing token. */
export async function placeToken(actor: Actor, { reuse = false, on }: { reuse?: boolean; on?: Scene } = {}) {
  const scene = on ?? game.scenes.active ?? ((await Scene.create({ name: "Scene", active: true })) as Scene);
  const existing = reuse && scene.tokens.find((token) => token.actor === actor);
  if (existing) return existing;
  const [token] = await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
  return token as TokenDocument;
}

export async function addToCombat(token: TokenDocument) {
  if (token.inCombat) return;
  const combat = game.combat ?? ((await Combat.create({ active: true })) as Combat);
  await combat.createEmbeddedDocuments("Combatant", [
    { tokenId: token.id, sceneId: token.parent?.id, actorId: token.actorId },
  ]);
}
