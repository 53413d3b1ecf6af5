import { attempt } from "./attempt.ts";
import { create } from "./create.ts";
import { sunrise, tire } from "./energy.ts";
import { endScene, scene, story } from "./scenes.ts";

export const actions = [create, attempt, scene, story, endScene, tire, sunrise];
