// The rulebook's tables, one name for each face.
const faces = (text) => text.split(", ");
const ladder = (sides, low, middle, high) => [low, low, middle, middle, ...Array(sides - 4).fill(high)];
const rungs = (oracle, names, ...rows) => names.map((name, i) => [`${oracle}.${name}`, ladder(4 + 2 * i, ...rows)]);
const SIZES = faces("Tiny, Small, Normal, Large, Very Large, Gigantic");

export const TABLES = {
  ...Object.fromEntries([
    ...rungs(
      "question",
      faces("veryUnlikely, unlikely, likely, veryLikely, almostCertain"),
      "No, and…",
      "Yes, but…",
      "Yes, and…",
    ),
    ...rungs("risk", faces("chaotic, precarious, manageable, predictable, stable"), "Very risky", "Risky", "Not risky"),
  ]),
  resources: [0, 0, 1, 1, 2, 2, 3, 3, 5, 5, 8, 8].map((count) => `${count} resource${count === 1 ? "" : "s"}`),
  planet: [...Array(5).fill("Signs of life"), ...faces("Dead, Frozen, Volcanic, Irradiated, Noxious")],
  biome: faces(
    "Freshwater, Marine, Grassland, Tropical Grassland, Tropical Forest, Temperate Forest, Boreal Forest, Hot Desert, Cold Desert, Tundra",
  ),
  weather: faces("Clear, Cloudy, Drizzle, Rainy, Storm, Fog, Snow, Storm, Blizzard, Sandstorm"),
  terrain: faces("Mountains, Hills, Plateaus, Plains"),
  gravity: faces("Minimal gravity, Low gravity, Earth-like gravity, High gravity, Crushing gravity, Unstable"),
  temperature: faces("Frigid, Cold, Temperate, Hot, Scorched, Unstable"),
  wildlifeSize: SIZES,
  wildlifeDiet: faces("Herbivore, Carnivore, Omnivore, Fungivore, Photosynthetic, Saprotrophic"),
  wildlifeBehavior: faces("Calm, Curious, Territorial, Aggressive, Scared, Hunting"),
  wildlifeType: faces("Mammal-like, Bird-like, Reptile-like, Amphibian-like, Invertebrate-like, Fish-like"),
  wildlifeTrait: faces("With Fur, With Scales, With Feathers, With Slimy Skin"),
  floraSize: SIZES,
  floraType: faces("Mushrooms, Herbs, Flowers, Trees, Shrubs, Climbers, Creepers, Trees"),
  track: faces("Body, Mind, Gear, Ship"),
  body: faces("Hunger, Sprained ankle, Short of breath, Dizziness, Burning itch, Back pain, Ringing ears, Numbness"),
  mind: faces(
    "An old pastime, A distant face, Left on Earth, Another nomad, Why you, One keepsake, A familiar place, A strange signal",
  ),
  gear: faces(
    "Failing radiation shield, Cracked visor, Foul air, Failing insulation, Worn suit, Oxygen leak, Blank HUD, Dead blaster, Jammed scanners, Fried drone",
  ),
  ship: faces(
    "Low fuel, Scanner static, Drifting calculator, Corroded hull, Blocked vents, Overheating, Faulty water filters, Fading droid, Stowaway, Power failure",
  ),
};
