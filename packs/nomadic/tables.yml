question.veryUnlikely:
  name: "Question: Very unlikely (d4)"
  label: Very unlikely
  folder: Oracles
  rows:
    - { name: "No, and…", value: noAnd, faces: 2 }
    - { name: "Yes, but…", value: yesBut, faces: 2 }

question.unlikely:
  name: "Question: Unlikely (d6)"
  label: Unlikely
  folder: Oracles
  rows:
    - { name: "No, and…", value: noAnd, faces: 2 }
    - { name: "Yes, but…", value: yesBut, faces: 2 }
    - { name: "Yes, and…", value: yesAnd, faces: 2 }

question.likely:
  name: "Question: Likely (d8)"
  label: Likely
  folder: Oracles
  rows:
    - { name: "No, and…", value: noAnd, faces: 2 }
    - { name: "Yes, but…", value: yesBut, faces: 2 }
    - { name: "Yes, and…", value: yesAnd, faces: 4 }

question.veryLikely:
  name: "Question: Very likely (d10)"
  label: Very likely
  folder: Oracles
  rows:
    - { name: "No, and…", value: noAnd, faces: 2 }
    - { name: "Yes, but…", value: yesBut, faces: 2 }
    - { name: "Yes, and…", value: yesAnd, faces: 6 }

question.almostCertain:
  name: "Question: Almost certain (d12)"
  label: Almost certain
  folder: Oracles
  rows:
    - { name: "No, and…", value: noAnd, faces: 2 }
    - { name: "Yes, but…", value: yesBut, faces: 2 }
    - { name: "Yes, and…", value: yesAnd, faces: 8 }

risk.chaotic:
  name: "Risk: Chaotic (d4)"
  label: Chaotic
  folder: Oracles
  rows:
    - { name: Very risky, text: "This calls for a perilous check.", value: perilous, faces: 2 }
    - { name: Risky, text: "This calls for a check.", value: risky, faces: 2 }

risk.precarious:
  name: "Risk: Precarious (d6)"
  label: Precarious
  folder: Oracles
  rows:
    - { name: Very risky, text: "This calls for a perilous check.", value: perilous, faces: 2 }
    - { name: Risky, text: "This calls for a check.", value: risky, faces: 2 }
    - { name: Not risky, text: "It works, with no roll.", value: safe, faces: 2 }

risk.manageable:
  name: "Risk: Manageable (d8)"
  label: Manageable
  folder: Oracles
  rows:
    - { name: Very risky, text: "This calls for a perilous check.", value: perilous, faces: 2 }
    - { name: Risky, text: "This calls for a check.", value: risky, faces: 2 }
    - { name: Not risky, text: "It works, with no roll.", value: safe, faces: 4 }

risk.predictable:
  name: "Risk: Predictable (d10)"
  label: Predictable
  folder: Oracles
  rows:
    - { name: Very risky, text: "This calls for a perilous check.", value: perilous, faces: 2 }
    - { name: Risky, text: "This calls for a check.", value: risky, faces: 2 }
    - { name: Not risky, text: "It works, with no roll.", value: safe, faces: 6 }

risk.stable:
  name: "Risk: Stable (d12)"
  label: Stable
  folder: Oracles
  rows:
    - { name: Very risky, text: "This calls for a perilous check.", value: perilous, faces: 2 }
    - { name: Risky, text: "This calls for a check.", value: risky, faces: 2 }
    - { name: Not risky, text: "It works, with no roll.", value: safe, faces: 8 }

resources:
  name: Resources
  label: Scavenged
  folder: Scanners
  rows:
    - { name: 0 resources, faces: 2 }
    - { name: 1 resource, faces: 2 }
    - { name: 2 resources, faces: 2 }
    - { name: 3 resources, faces: 2 }
    - { name: 5 resources, faces: 2 }
    - { name: 8 resources, faces: 2 }

planet:
  name: Planet
  folder: Scanners
  rows:
    - { name: Signs of life, value: life, faces: 5 }
    - Dead | dead
    - Frozen | frozen
    - Volcanic | volcanic
    - Irradiated | irradiated
    - Noxious | noxious

biome:
  name: Biome
  group: region
  folder: Scanners
  rows:
    - { name: Freshwater, text: "pond, river, lake", value: freshwater }
    - { name: Marine, text: "ocean, coral reef, estuary", value: marine }
    - { name: Grassland, text: "prairie, steppe", value: grassland }
    - { name: Tropical Grassland, text: savanna, value: savanna }
    - Tropical Forest | tropicalForest
    - Temperate Forest | temperateForest
    - Boreal Forest | borealForest
    - Hot Desert | hotDesert
    - Cold Desert | coldDesert
    - Tundra | tundra

weather:
  name: Weather
  group: region
  folder: Scanners
  rows:
    - Clear | clear
    - Cloudy | cloudy
    - Drizzle | drizzle
    - Rainy | rainy
    - Storm | storm
    - Fog | fog
    - Snow | snow
    - Storm | storm
    - Blizzard | blizzard
    - Sandstorm | sandstorm

terrain:
  name: Terrain
  group: region
  folder: Scanners
  rows:
    - Mountains | mountains
    - Hills | hills
    - Plateaus | plateaus
    - Plains | plains

gravity:
  name: Gravity
  group: analysis
  folder: Scanners
  rows:
    - Minimal gravity | minimal
    - Low gravity | low
    - Earth-like gravity | earth-like
    - High gravity | high
    - Crushing gravity | crushing
    - Unstable | unstable

temperature:
  name: Average Temperature
  label: Temperature
  group: analysis
  folder: Scanners
  rows:
    - Frigid | frigid
    - Cold | cold
    - Temperate | temperate
    - Hot | hot
    - Scorched | scorched
    - Unstable | unstable

wildlifeSize:
  name: "Wild Life: Size"
  label: Size
  group: wildlife
  folder: Scanners
  rows:
    - Tiny
    - Small
    - Normal
    - Large
    - Very Large
    - Gigantic

wildlifeDiet:
  name: "Wild Life: Diet"
  label: Diet
  group: wildlife
  folder: Scanners
  rows:
    - Herbivore
    - Carnivore
    - Omnivore
    - Fungivore
    - Photosynthetic
    - Saprotrophic

wildlifeBehavior:
  name: "Wild Life: Behavior"
  label: Behavior
  group: wildlife
  folder: Scanners
  rows:
    - Calm
    - Curious
    - Territorial
    - Aggressive
    - Scared
    - Hunting

wildlifeType:
  name: "Wild Life: Type"
  label: Type
  group: wildlife
  folder: Scanners
  rows:
    - Mammal-like
    - Bird-like
    - Reptile-like
    - Amphibian-like
    - Invertebrate-like
    - Fish-like

wildlifeTrait:
  name: "Wild Life: Trait"
  label: Trait
  group: wildlife
  folder: Scanners
  rows:
    - With Fur
    - With Scales
    - With Feathers
    - With Slimy Skin

floraSize:
  name: "Flora: Size"
  label: Size
  group: flora
  folder: Scanners
  rows:
    - Tiny
    - Small
    - Normal
    - Large
    - Very Large
    - Gigantic

floraType:
  name: "Flora: Type"
  label: Type
  group: flora
  folder: Scanners
  rows:
    - Mushrooms
    - Herbs
    - Flowers
    - Trees
    - Shrubs
    - Climbers
    - Creepers
    - Trees

track:
  name: Random Track
  label: Track
  folder: Complications
  rows:
    - Body | body
    - Mind | mind
    - Gear | gear
    - Ship | ship

body:
  name: Body Complications
  label: Body
  folder: Complications
  rows:
    - { name: Hunger, text: "Your last meal was three days ago, and the cramps have begun." }
    - { name: Sprained ankle, text: "One careless step, and the ankle twists under you." }
    - { name: Short of breath, text: "Something seems to sit on your chest; each breath is a fight." }
    - { name: Dizziness, text: "The world swims before your eyes and your stomach turns." }
    - { name: Burning itch, text: "An itch spreads over your skin until all of it seems to burn." }
    - { name: Back pain, text: "A bolt of pain runs from one side of your back to the other." }
    - { name: Ringing ears, text: "A whine in your ears will not stop, and the ground tilts with it." }
    - { name: Numbness, text: "All feeling has drained from your fingers and toes, up to wrist and ankle." }

mind:
  name: Mind Complications
  label: Mind
  folder: Complications
  rows:
    - {
        name: An old pastime,
        text: "Something you did for joy on Earth comes back to you. Name it. Who, if anyone, shared it?",
      }
    - { name: A distant face, text: "Your thoughts circle someone you are unlikely ever to meet again. Name them." }
    - {
        name: Left on Earth,
        text: "The last cryo ship went without someone you love. Who stayed, and what kept them there?",
      }
    - { name: Another nomad, text: "Long ago your path crossed another nomad’s. What did they have to tell?" }
    - { name: Why you, text: "Crowds applied for your seat. What did you do to get it?" }
    - { name: One keepsake, text: "The rules let you pack a single thing of your own. What did you pick?" }
    - {
        name: A familiar place,
        text: "You picture a spot on Earth that you kept going back to. Where was it, and what drew you?",
      }
    - {
        name: A strange signal,
        text: "An odd message arrives from a planet close by. What are its words, and was it ever really there?",
      }

gear:
  name: Gear Complications
  label: Gear
  folder: Complications
  rows:
    - { name: Failing radiation shield, text: "The suit will keep radiation out for about two more hours." }
    - { name: Cracked visor, text: "A fracture across the outer visor blurs your view and leaves the helmet weaker." }
    - { name: Foul air, text: "What you breathe in the suit has suddenly turned stale." }
    - { name: Failing insulation, text: "Heat and cold are starting to get through the suit." }
    - { name: Worn suit, text: "Long use has worn one piece of the suit thin." }
    - { name: Oxygen leak, text: "The breathing rig is leaking, and half of your oxygen is gone." }
    - { name: Blank HUD, text: "No reading from any of the suit’s sensors reaches your display." }
    - { name: Dead blaster, text: "The blaster has no charge left." }
    - { name: Jammed scanners, text: "Static drowns everything that the suit’s scanners pick up." }
    - { name: Fried drone, text: "The drone’s controls have burnt out; only new ones will do." }

ship:
  name: Ship Complications
  label: Ship
  folder: Complications
  rows:
    - { name: Low fuel, text: "The tanks are nearly dry, and filling them will take resources." }
    - { name: Scanner static, text: "Interference has the ship’s scanners giving nonsense." }
    - { name: Drifting calculator, text: "The computer that plots light-engine jumps has lost its calibration." }
    - { name: Corroded hull, text: "Poisonous gas has eaten into the hull." }
    - { name: Blocked vents, text: "Air has stopped moving: something is stuck in the ducts." }
    - { name: Overheating, text: "Lately one system after another runs too hot." }
    - { name: Faulty water filters, text: "All is not well with the filters that clean your water." }
    - { name: Fading droid, text: "The astro-droid barely holds a charge, and needs a new battery." }
    - { name: Stowaway, text: "Something came in by the docking bay and now hides among the stores." }
    - { name: Power failure, text: "An electrical fault has left half of the ship dark." }
