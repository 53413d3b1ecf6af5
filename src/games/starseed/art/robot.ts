// The robot, with its feet at 0,0: the origin gives its colour and legs, the vocation what it wears.
import type { Garden } from "../rules/state.ts";

export const INK = "#33265c";

const WHEEL = `<circle cy="-12" r="12" fill="#6c6394"/><circle cy="-12" r="4" fill="#fff6df"/>`;

const BODIES = {
  "": { paint: "#d9d5ea", legs: WHEEL, badge: `<circle cy="-42" r="4" fill="#ffd45e"/>` },
  greenhouse: {
    paint: "#8fdcaa",
    legs: `<rect x="-28" y="-19" width="56" height="19" rx="9.5" fill="#6c6394"/>
      <path d="M-17-9.5h.1M0-9.5h.1M17-9.5h.1" stroke="#fff6df" stroke-width="7"/>`,
    badge: `<path d="M-6-36q-1-12 13-12q0 13-13 12" fill="#3fae6a" stroke="none"/>`,
  },
  probe: {
    paint: "#8fcdf5",
    legs: `<path d="M-12-22l-9 10v11m-6 0h12M12-22l9 10v11m-6 0h12" fill="none" stroke-width="5"/>`,
    badge: `<path d="M0-50l2.5 5 5.5 1-4 4 1 5.5-5-3-5 3 1-5.5-4-4 5.5-1z" fill="#f5a623" stroke="none"/>`,
  },
  companion: {
    paint: "#ffb3c1",
    legs: WHEEL,
    badge: `<path d="M0-35c-14-9-5-17 0-10c5-7 14 1 0 10" fill="#f0527a" stroke="none"/>`,
  },
};

const HATS = {
  "": `<path d="M0-112v-14"/><circle cy="-130" r="5" fill="#ffd45e"/>`,
  gardener: `<path d="M-19-112q1-19 19-19t19 19" fill="#ffd98a"/><path d="M-17-117h34" stroke="#f0527a" stroke-width="5"/>
    <path d="M-41-110q41-10 82 0q-41 8-82 0" fill="#ffd98a"/>
    <path d="M0-131q0-13 13-13q0 11-13 13q0-9-10-9q0 8 10 9" fill="#6fd08c" stroke-width="2"/>`,
  mapmaker: `<path d="M-14-112v-25"/><path d="M-14-137l22 6-22 7z" fill="#f0527a"/>
    <path d="M38-84l11 4 11-4 11 4v25l-11-4-11 4-11-4z" fill="#fff6df"/>
    <path d="M44-66q6-10 10-3t11-4" fill="none" stroke="#f0527a" stroke-width="2" stroke-dasharray="1 4"/>`,
  weather: `<path d="M0-112v-16"/><path d="M-30-126q4-20 30-20t30 20q-10-6-20 0q-10-6-20 0q-10-6-20 0" fill="#ffd45e"/>
    <path d="M-10-126q1-14 10-20q9 6 10 20q-10-6-20 0" fill="#f0527a"/>`,
  tinkerer: `<path d="M0-112l-6-4 12-4-12-4 6-4" fill="none"/><circle cy="-136" r="8" fill="#ffd45e"/>
    <path d="M-16-140l-5-2M16-140l5-2" stroke="#fff6df"/>
    <path d="M47-58l9-20m-7-10q-2 8 7 10q8 3 11-5" fill="none" stroke="#6c6394" stroke-width="5"/>`,
};

const AWAKE = `<g fill="#9ff5ec" stroke="none"><ellipse cx="-12" cy="-91" rx="4.5" ry="6"/><ellipse cx="12" cy="-91" rx="4.5" ry="6"/></g>
  <path d="M-5-82q5 5 10 0" fill="none" stroke="#9ff5ec" stroke-width="2.5"/>`;

const ASLEEP = `<path d="M-18-90q6 6 12 0M6-90q6 6 12 0M-1-80h2" fill="none" stroke="#9ff5ec" stroke-width="2.5"/>
  <path d="M44-112h8l-8 9h8M60-132h12l-12 13h12" fill="none" stroke="#fff6df"/>`;

export function robotFigure({ origin, vocation, asleep }: Omit<Garden, "plants">): string {
  const { paint, legs, badge } = BODIES[origin];
  const rightArm = asleep ? "M24-50q14 2 14 16m-5 6q5-12 10 0" : "M24-48q20 2 23-13m-7-6q6 13 14 1";
  return `<g stroke="${INK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
    <ellipse cy="1" rx="36" ry="5" fill="${INK}" stroke="none" opacity=".25"/>${legs}
    <path d="M-24-50q-14 2-14 16m-5 6q5-12 10 0${rightArm}" fill="none" stroke-width="4"/>
    <rect x="-7" y="-70" width="14" height="10" fill="#6c6394"/>
    <g fill="${paint}"><rect x="-25" y="-62" width="50" height="43" rx="14"/>
    <rect x="-39" y="-98" width="78" height="17" rx="6" fill="#ffd45e"/>
    <rect x="-33" y="-112" width="66" height="46" rx="18"/></g>
    <circle cy="-41.5" r="12" fill="#fff6df" stroke-width="2"/>${badge}
    <rect x="-25" y="-104" width="50" height="30" rx="12" fill="${INK}"/>
    <path d="M-20-82h2M18-82h2" stroke="#ff8fa8" stroke-width="4"/>
    ${asleep ? ASLEEP : AWAKE}${HATS[vocation]}</g>`;
}

const svg = (viewBox: string, body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`;

export const robotPicture = (robot: Omit<Garden, "plants">) =>
  svg("-80 -152 160 160", `<circle cy="-72" r="80" fill="#d9c8f7"/>${robotFigure(robot)}`);
