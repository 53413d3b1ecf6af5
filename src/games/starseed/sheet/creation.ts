import { svgAddress } from "../../../foundry/ui/helpers.ts";
import { facesOf } from "../../../kernel/dice.ts";
import { t } from "../../../kernel/text.ts";
import { robotPicture } from "../art/robot.ts";
import { MAX_AT_CREATION, ORIGIN_BONUS, pointsLeft } from "../rules/create.ts";
import { type Attribute, ORIGINS, VOCATIONS } from "../rules/models.ts";
import { attributeName, type Garden } from "../rules/state.ts";
import { type RobotSheet, type RobotView, tiles } from "./view.ts";

/** The robot as it is being built. */
export const draftOf = ({ origin, vocation }: RobotView["local"]): Garden => ({
  origin: origin === "random" ? "" : origin,
  vocation: vocation === "random" ? "" : vocation,
  plants: 0,
  asleep: false,
});

const allows = (scores: Record<Attribute, number>, id: Attribute, by: number) =>
  scores[id] + by >= 1 && scores[id] + by <= MAX_AT_CREATION && by <= pointsLeft(scores);

export function creation({ local }: RobotView) {
  const { scores, origin, vocation } = local;
  const src = (change: Partial<Garden>) => svgAddress(robotPicture({ ...draftOf(local), ...change }));
  const lucky = { id: "random", name: t("starseed.create.random"), about: t("starseed.create.randomHint") };
  const origins = ORIGINS.map((id) => ({
    id,
    name: t(`starseed.origin.${id}`),
    about: t("starseed.create.bonus", { attribute: attributeName(ORIGIN_BONUS[id]) }),
    src: src({ origin: id }),
  }));
  const vocations = VOCATIONS.map((id) => ({
    id,
    name: t(`starseed.vocation.${id}`),
    about: t(`starseed.about.${id}`),
    src: src({ vocation: id }),
  }));
  return {
    origins: [...origins, lucky].map((each) => ({ ...each, picked: each.id === origin })),
    vocations: [...vocations, lucky].map((each) => ({ ...each, picked: each.id === vocation })),
    attributes: tiles.map((tile) => {
      const bonus = origin !== "random" && ORIGIN_BONUS[origin] === tile.id;
      const score = scores[tile.id] + Number(bonus);
      const [noLess, noMore] = [-1, 1].map((by) => !allows(scores, tile.id, by));
      return { ...tile, score, pips: facesOf(score), noLess, noMore };
    }),
    left: pointsLeft(scores),
    call: { action: "starseed.create", input: { ...scores, origin, vocation } },
  };
}

export function spend(sheet: RobotSheet, { id, by }: { id: Attribute; by: number }) {
  const { scores } = sheet.view().local;
  if (allows(scores, id, by)) sheet.set({ scores: { ...scores, [id]: scores[id] + by } });
}
