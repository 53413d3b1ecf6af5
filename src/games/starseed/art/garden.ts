// The planet Dawn, with one plant for each logbook line. A plant keeps its place and kind as the garden grows.
import { times } from "../../../kernel/lists.ts";
import { hash } from "../../../kernel/text.ts";
import type { Garden } from "../rules/state.ts";
import { INK, robotFigure } from "./robot.ts";

/** After this many, new lines light stars instead. */
const BEDS = 40;
const MAX_STARS = 120;
const GOLDEN = 0.618034;
const PETALS = ["#ff8fa8", "#ffd45e", "#fff6df", "#7fd8ff", "#ffa463", "#f7b8ff", "#ff6f7d"];

const SKIES = {
  day: { top: "#9fd8f7", low: "#ffe3c9", far: "#c5a6ee", near: "#a583de", ground: "#7f5fc4" },
  night: { top: "#262a6e", low: "#8a72c4", far: "#715cb4", near: "#6350a6", ground: "#564497" },
};

const STEM = `<path d="M0 0v-34" stroke="#6fd08c" stroke-width="3.5"/><path d="M0-7q1-13 14-13q-1 12-14 13M0-13q-1-11-12-11q1 10 12 11" fill="#6fd08c"/>`;

const PLANTS = [
  `${STEM}${times(6, (i) => `<ellipse cy="-47" rx="5" ry="7" transform="rotate(${i * 60} 0 -38)"/>`).join("")}<circle cy="-38" r="5" fill="#f5a623"/>`,
  `${STEM}<path d="M-10-50l6 5 4-8 4 8 6-5q3 20-10 20t-10-20"/>`,
  `<rect x="-4" y="-17" width="8" height="17" rx="4" fill="#ffeccb"/><path d="M-16-14q1-18 16-18t16 18z"/><path d="M-7-20h.1M2-26h.1M8-19h.1" stroke="${INK}" stroke-width="4" opacity=".3"/>`,
  `<path d="M0 0v-30" stroke="#d9a06b" stroke-width="6"/><path d="M-14-26c-16-4-10-24 0-22c0-20 28-20 28 0c10-2 16 18 0 22z" fill="#52c08a"/><circle cx="-11" cy="-37" r="3.5"/><circle cx="2" cy="-51" r="3.5"/><circle cx="11" cy="-35" r="3.5"/>`,
  `${STEM}<path d="M0-54l4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z"/>`,
];

const CAPSULE = `<g transform="translate(78 158)" stroke="${INK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
  <path d="M0-42h40q28 4 30 42h-70" fill="#c9f4ee"/><path d="M42-42q9 14 9 42M20-20h46" fill="none" stroke-width="1.5"/>
  <path d="M-26-30q-18 10-18 30h20" fill="#f0527a"/><path d="M0-100v-12m-7-6q7-6 14 0" fill="none"/>
  <path d="M-26 0q-14-68 26-100q40 32 26 100z" fill="#fff6df"/><path d="M-19-78q8-14 19-22q11 8 19 22q-19 6-38 0" fill="#f0527a"/>
  <circle cy="-54" r="11" fill="#ffd45e"/><path d="M-4-56h.1M4-56h.1M0-50h.1"/><path d="M-10 0v-18q10-14 20 0v18z" fill="#8fcdf5"/></g>`;

function plant(index: number) {
  // Steps of the golden ratio spread any number of plants evenly; they leave a path for the robot.
  const across = 16 + ((0.62 + index * GOLDEN) % 1) * 570;
  const depth = (index * 3 + 2) % 7;
  const at = `${Math.round(across > 190 ? across + 118 : across)} ${170 + depth * 4}`;
  const look = `fill="${PETALS[index % PETALS.length]}" transform="translate(${at}) scale(${(8 + depth / 2) / 10})"`;
  return { depth, shape: `<g ${look}>${PLANTS[index % PLANTS.length]}</g>` };
}

function star(index: number): string {
  const seed = hash(`${index * 7919} star`);
  return `<path transform="translate(${seed % 720} ${8 + ((seed >>> 12) % 90)})" d="M0-4q0 4 4 4q-4 0-4 4q0-4-4-4q4 0 4-4"/>`;
}

export function gardenPicture(garden: Garden): string {
  const sky = garden.asleep ? SKIES.night : SKIES.day;
  const stars = Math.min(MAX_STARS, (garden.asleep ? 40 : 8) + Math.max(0, garden.plants - BEDS));
  const plants = times(Math.min(garden.plants, BEDS), plant);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 200" stroke-linecap="round">
    <linearGradient id="sky" x2="0" y2="1"><stop stop-color="${sky.top}"/><stop offset=".75" stop-color="${sky.low}"/></linearGradient>
    <rect width="720" height="200" fill="url(#sky)"/><g fill="#fffbe8">${times(stars, star).join("")}</g>
    <circle cx="590" cy="48" r="27" fill="#fff6df"/><circle cx="650" cy="30" r="12" fill="#ffc9d6"/>
    <path d="M577 46q4 4 8 0m10 0q4 4 8 0m-17 11q4 4 8 0" fill="none" stroke="#b79a7a" stroke-width="2"/>
    <path d="M0 120q70-50 170-10t200-6t170 4t180-14v106H0" fill="${sky.far}"/>
    <g fill="none" stroke="#d2f5ff" stroke-width="5"><path d="M450 136q-2-38-16-36t-14 16M456 136q2-38 16-36t14 16M453 136V94"/><path d="M418 125h.1M488 125h.1M453 83h.1M441 88h.1M465 88h.1"/></g>
    <path d="M0 150q110-30 240-6t230-14t250 12v58H0" fill="${sky.near}"/>
    <path d="M0 160q180-12 360 0t360-4v44H0" fill="${sky.ground}"/>${CAPSULE}
    ${plants
      .sort((a, b) => a.depth - b.depth)
      .map(({ shape }) => shape)
      .join("")}
    <g transform="translate(246 188) scale(1.1)">${robotFigure(garden)}</g></svg>`;
}
