// Questions about a nomad that the actions and the sheet both ask.
import { sum } from "../../../kernel/dice.ts";
import { inOrder } from "../../../kernel/lists.ts";
import { refuse, t } from "../../../kernel/text.ts";
import type { Turn } from "../../../kernel/turn.ts";
import type { Reader } from "../../../kernel/world.ts";
import { type Nomad, type Skill, SKILLS, type Track, TRACKS, trackSize } from "./models.ts";

export type Settings = Pick<Reader, "setting">;

export const skillName = (skill: Skill) => t(`field.nomad.skills.${skill}`);
export const trackName = (track: Track) => t(`field.nomad.tracks.${track}`);

export const isCreated = (nomad: Nomad) => SKILLS.some((skill) => nomad.skills[skill].initial > 4);

export const freeBoxes = (nomad: Nomad, track: Track, read: Settings) =>
  Math.max(0, read.setting(trackSize) - nomad.tracks[track]);

export const openTracks = (nomad: Nomad, read: Settings) => TRACKS.filter((track) => freeBoxes(nomad, track, read) > 0);

/** Oldest first. */
export const debts = (nomad: Nomad) => inOrder(nomad.owed);

export const boxesOwed = (nomad: Nomad) => sum(debts(nomad).map(([, { boxes }]) => boxes));

/** Filling the last box does not bring it on: a box must still be owed. */
export const mustChoose = (nomad: Nomad, read: Settings) => boxesOwed(nomad) > 0 && !openTracks(nomad, read).length;

/** More is owed than the tracks can take, so nothing that might add to it can happen first. */
export const isOverdrawn = (nomad: Nomad, read: Settings) =>
  boxesOwed(nomad) > sum(TRACKS.map((track) => freeBoxes(nomad, track, read)));

/** The nomad, unless their mission has ended. */
export const living = ({ system, actor }: Turn<Nomad>) =>
  system.abandoned ? refuse("nomadic.refuse.ended", { name: actor.name }) : system;
